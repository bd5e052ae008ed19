import type { GameEvent, Summary } from '@gamelets/core';
import type { ReactNode } from 'react';
import type { AttractProps } from '../features/attract';
import type { CountdownProps, CountdownResult } from '../features/countdown';
import type { HintsProps } from '../features/hints';
import type { Rating } from '../features/rating';
import type { ReplayProps } from '../features/replay';
import type { ShareProps } from '../features/share';
import type { SoundProps } from '../features/sound';
import type { en } from '../locales/en';
import type { PartProps } from '../parts/props';
import type { KeyMap } from '../player/keys';
import type { BlockedEvent } from '../player/types';
import type { GameCommand } from './command-names';
import type { GameController, GameResult, GameSettings } from './types';

/** The props that every game takes, a div's attributes among them. */
export interface GameProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Intent extends string = string,
  Event extends GameEvent = GameEvent,
  Result = GameResult<Options, Action, GameSummary>,
>
  extends
    Omit<GameSettings<Options, Action, GameSummary, Event, Result>, 'hasStartScreen'>,
    PartProps<Result>,
    SoundProps<Event>,
    ShareProps<Result>,
    ReplayProps,
    AttractProps {
  /** From `useGame`, in place of the option, callback, storage, `paused`, `daily` and `challenge` props. */
  controller?: GameController<Options, State, Action, GameSummary>;
  /** Replaces any of the game's strings; `{name}` slots are filled in. */
  messages?: Partial<typeof en>;
  /** Words a message yourself, for plurals or your own library. Undefined falls back on `messages`. */
  formatMessage?(key: string, slots: Readonly<Record<string, string | number>>): string | undefined;
  /** Replaces the keys of any intent. */
  keys?: KeyMap<Intent>;
  /** Commands that lose their button and their key. The handle's own methods still work. */
  disableCommands?: readonly GameCommand[];
  /** A layout of your own, made of `@gamelets/react/parts`, in place of the default one. */
  children?: ReactNode;
}

/** How a game in turns ended. */
export type PuzzleResult<Options, Action, GameSummary extends Summary> = GameResult<
  Options,
  Action,
  GameSummary
> &
  CountdownResult &
  Partial<Rating>;

/** The props of a game in turns. */
export interface PuzzleProps<
  Options,
  State,
  Action,
  GameSummary extends Summary,
  Intent extends string,
  Event extends GameEvent,
  Result = PuzzleResult<Options, Action, GameSummary>,
>
  extends
    GameProps<Options, State, Action, GameSummary, Intent, Event | BlockedEvent, Result>,
    CountdownProps,
    HintsProps {}
