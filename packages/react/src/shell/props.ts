import type { Replay, Summary } from '@gamelets/core';
import type { HTMLAttributes, ReactNode } from 'react';
import type { KeyMap } from '../input/keyboard';
import type { GameController, GameResult, GameSettings } from '../store/types';

/** `auto` follows the reader's system; `classic` is the plain look of the original games. */
export type GameTheme = 'auto' | 'light' | 'dark' | 'classic';

type DivAttributes = Omit<
  HTMLAttributes<HTMLDivElement>,
  // A div's media events never fire, and would be taken for the game's.
  | 'onError'
  | 'children'
  | 'dangerouslySetInnerHTML'
  | 'onPlay'
  | 'onPlaying'
  | 'onPause'
  | 'onEnded'
>;

/** The props that every game takes, a div's attributes among them. */
export interface GameProps<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  GameMessages = Record<string, string>,
  Intent extends string = string,
>
  extends GameSettings<Options, Action, GameSummary>, DivAttributes {
  /** From `useGame`, in place of the option, callback, storage and `paused` props. */
  controller?: GameController<Options, State, Action, GameSummary>;
  /** The look. Default: `'auto'`. */
  theme?: GameTheme;
  /** Replaces any of the game's strings; `{name}` slots are filled in. */
  messages?: Partial<GameMessages>;
  /** Replaces the keys of any intent. */
  keys?: KeyMap<Intent>;
  /** `true` starts with sound on and `false` removes its button. Default: off, with a button. */
  sound?: boolean;
  /** Shows this replay, its JSON or its encoded string, in place of a game. */
  replay?: Replay | string | null;
  /** Plays by itself while in view, until a player takes over. */
  autoPlay?: boolean;
  /** Takes focus at mount. */
  autoFocus?: boolean;
  /** Your own content for the end screen, above its buttons. */
  endScreen?: ReactNode | ((result: GameResult<Options, Action, GameSummary>) => ReactNode);
}

/** What is left for the root element. */
export function divAttributesOf(props: GameProps<object, unknown, unknown>): DivAttributes {
  const {
    onStart,
    onScoreChange,
    onEnd,
    onQuit,
    onError,
    onSave,
    paused,
    onPausedChange,
    storageKey,
    storage,
    defaultSave,
    controller,
    theme,
    messages,
    keys,
    sound,
    replay,
    autoPlay,
    autoFocus,
    endScreen,
    ...attributes
  } = props;
  return attributes;
}
