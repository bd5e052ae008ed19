import type { Game, GameEvent, Summary } from '@gamelets/core';
import type { Controls, GameControl } from '../input/controls';
import type { KeyMap } from '../input/keyboard';
import type { GameTypes, RulesOf } from '../player/game-types';
import type { FrameConfig } from '../player/state';
import type { Messages, Translate } from './translate';

export const CUES = [
  'step',
  'push',
  'blocked',
  'score',
  'bonus',
  'fire',
  'hit',
  'hurt',
  'won',
  'lost',
] as const;

/** A synthesised sound, named for what happened. */
export type GameCue = (typeof CUES)[number];

/** The sets that cues can be played from. */
export type VoiceName = 'soft' | 'wood' | 'glass' | 'chip';

/** One figure in the header. */
export interface GameStat {
  readonly label: string;
  readonly value: string | number;
}

/** The pointer over the board. `x` and `y` run from 0 to 1. */
export interface GamePointer {
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

/** All that the frame needs to know of a game. */
export interface GameDefinition<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Control extends string = string,
> {
  /** The rules. */
  readonly game: Game<Options, State, Action, GameSummary, Event>;
  /** Its name and a line of help. `verdict` words the result, with the summary's fields as slots. */
  readonly messages: { readonly title: string; readonly help?: string; readonly verdict?: string };
  /** For keys, pad and gamepad. Those named for a direction take swipes too. */
  readonly controls: { readonly [Name in Control]: GameControl<NoInfer<Action>> };
  /** The board's width over its height. Default: 1. */
  aspectRatio?(state: State): number;
  /** The figures in the header, ahead of the best score. Default: the score. */
  stats?(summary: GameSummary): readonly GameStat[];
  /** What a screen reader says of an event, given the state after it. */
  announce?(event: Event, state: State): string | undefined;
  /** A sound for each type of event. */
  readonly cues?: { readonly [Type in Event['type']]?: GameCue };
  /** The actions to play as the pointer moves, goes down or comes up. It takes the place of swipes. */
  pointer?(pointer: GamePointer, state: State): readonly NoInfer<Action>[];
  /** Whether the game waits to be started. Default: true if its rules have `tickMs`. */
  readonly hasStartScreen?: boolean;
  /** Whether moves can be taken back. Default: true unless its rules have `tickMs`. */
  readonly canUndo?: boolean;
}

type Public<T extends GameTypes> = GameDefinition<
  T['options'],
  T['state'],
  T['action'],
  T['summary'],
  T['event']
>;

/** A `GameDefinition` as the frame reads it, with the private fields of the built-in games. */
export interface Definition<T extends GameTypes = GameTypes>
  extends
    Pick<Public<T>, 'aspectRatio' | 'pointer' | 'hasStartScreen' | 'canUndo'>,
    Pick<FrameConfig, 'optionsForDay' | 'takesAnyChallenge'> {
  readonly game: RulesOf<T>;
  /** English. It holds `title`, `help`, `keys` and `verdict`, each behind `messagePrefix`. */
  readonly messages: Messages;
  readonly messagePrefix: string;
  /** The message for a win. Default: `won`. */
  readonly wonMessage?: string;
  /** The message for a result, in place of its own `verdict`. */
  readonly verdictMessage?: string;
  readonly controls: Controls<T>;
  /** The keys of its own commands, and of the frame's where they differ. */
  readonly commandKeys?: KeyMap;
  /** Whether the start screen offers Quit. */
  readonly quitsFromStart?: boolean;
  stats(summary: T['summary'], t: Translate): readonly GameStat[];
  /** `step` holds all the events of the step that `event` is one of. */
  announce?(
    event: T['event'],
    state: T['state'],
    t: Translate,
    step: readonly T['event'][],
  ): string | undefined;
  /** What is said after undo, redo or restart. */
  announcePosition?(state: T['state'], t: Translate): string;
  /** Whether a game that nobody steers is soon lost, so that its clock waits a moment first. */
  startsInDanger?(state: T['state']): boolean;
  /** Why a game ended, if not by its own rules. */
  reasonOf?(summary: T['summary']): 'time' | 'target' | undefined;
  /** Default: `soft`. */
  readonly voice?: VoiceName;
  cueOf?(event: T['event']): GameCue | undefined;
}
