import type { GameTypes, Options, RulesOf } from './game-types';
import type { KeyMap } from './keys';
import type { PlayerState } from './state';
import type { Messages, Translate } from './translate';

/** One thing that a player presses, by key, pad or gamepad. */
export interface GameControl<Action, State = unknown> {
  /** Each matches `event.code` (`'KeyW'`, a place) or `event.key` (`'z'`, a letter). */
  readonly keys?: readonly string[];
  /** Its name on the pad and among the keys. A direction has one already. */
  readonly label?: string;
  /** Played as it goes down. */
  readonly press: Action;
  /** Played in place of `press` with Shift, as one undo step. */
  pressFar?(state: State): readonly Action[];
  /** Played as it comes up, and if it is still down at a pause, a blur or a restore. */
  readonly release?: Action;
  /** Whether a held key presses it again and again. */
  readonly repeat?: boolean;
  /** Whether a click or a touch on the board presses it. Default: true for a game's only control. */
  readonly tap?: boolean;
  /** Whether it also starts and resumes the game, though never past a host's `startScreen` or `paused`. */
  readonly starts?: boolean;
}

/** The pointer over the board. `x` and `y` run from 0 to 1. */
export interface GamePointer {
  readonly x: number;
  readonly y: number;
  /** A press has one `down`, any number of `move`s and one `up`. A mouse also moves while it is up. */
  readonly phase: 'down' | 'move' | 'up';
  readonly isDown: boolean;
}

/** One figure in the header. */
export interface GameStat {
  /** A message's key, or plain text. */
  readonly label: string;
  readonly value: string | number;
  /** Draws a small count as that many of this shape: SVG path data, 24×24, filled. */
  readonly icon?: string;
}

/** The moves to make, a whole solution or only the next; or that there is none, or none in time. */
export type SolverAnswer<Action> = readonly Action[] | 'unsolvable' | 'gave-up';

/** Finds a game's moves. */
export interface GameSolver<State, Action> {
  /** One call at a time. With `isQuick`, this is one of many positions to try. */
  solve(
    state: State,
    options: { readonly signal: AbortSignal; readonly isQuick?: boolean },
  ): SolverAnswer<Action> | Promise<SolverAnswer<Action>>;
  /** A win from a position of the player's own game, if one is known without a search. */
  recall?(state: State, player: PlayerState): readonly Action[] | undefined;
  /** Whether two states differ only in their counters, so that one plan serves both. */
  isSamePosition?(a: State, b: State): boolean;
  /** Fetches what `solve` will need, so that play can go on offline. */
  prepare?(): Promise<unknown>;
  dispose?(): void;
}

/** What the player reads of a game's definition. Each feature adds the fields that it reads. */
export interface PlayerDefinition<
  T extends GameTypes = GameTypes,
  Control extends string = string,
> {
  /** The rules. */
  readonly game: RulesOf<T>;
  /**
   * English: `title`, `help`, `keys`, `verdict` (with the summary's fields as slots), `solved` and
   * any of your own. A key may begin with the game's id, as `'snake.title'` does.
   */
  readonly messages: Messages;
  /** For keys, pad and gamepad. Those named for a direction take swipes too. */
  readonly controls: {
    readonly [Name in Control]: GameControl<NoInfer<T['action']>, NoInfer<T['state']>>;
  };
  /** The keys of commands, by name, where they differ from the usual ones. */
  readonly commandKeys?: KeyMap;
  /** The board's width over its height. Default: 1. */
  aspectRatio?(state: T['state']): number;
  /** The figures in the header, ahead of the best score. Default: the score. */
  stats?(summary: T['summary'], state: T['state']): readonly GameStat[];
  /** What a screen reader says of an event, given the state after it and all the events of its step. */
  announce?(
    event: T['event'],
    state: T['state'],
    t: Translate,
    step: readonly T['event'][],
  ): string | undefined;
  /** What a screen reader says after undo, redo or restart. Default: the score. */
  announcePosition?(state: T['state'], t: Translate): string;
  /** The actions to play as the pointer moves, goes down or comes up. It takes the place of swipes. */
  pointer?(pointer: GamePointer, state: T['state']): readonly NoInfer<T['action']>[];
  /** Whether the game waits to be started, given the host's options. Default: true in real time. */
  readonly hasStartScreen?: boolean | ((options: Options) => boolean);
  /** Whether moves can be taken back. Default: true for a game in turns. */
  readonly canUndo?: boolean;
  /** Whether a game that nobody steers is soon lost, so that its clock waits a moment at a start or a resume. */
  startsInDanger?(state: T['state']): boolean;
  /** Makes a solver. It is called when one is first needed, so it may `import()` one. */
  solver?():
    | GameSolver<T['state'], NoInfer<T['action']>>
    | Promise<GameSolver<T['state'], NoInfer<T['action']>>>;
}
