// What a host sees of a game: the player's own types, with what each feature adds.
import type { GameEvent, Replay, Summary } from '@gamelets/core';
import type { ChallengeProps, ChallengeResult, ChallengeSnapshot } from '../features/challenge';
import type { DailyProps, DailyResult, DailySnapshot } from '../features/daily';
import type { HintsSnapshot } from '../features/hints';
import type { SavingProps } from '../features/saving';
import type { PlayerSettings } from '../player/props';
import type { PlayerResult, PlayerSnapshot } from '../player/types';
import type { CommandName } from './command-names';

/** What `getState` and `useGameState` see. */
export interface GameSnapshot<State, GameSummary extends Summary = Summary>
  extends
    PlayerSnapshot<State, GameSummary>,
    DailySnapshot,
    HintsSnapshot,
    ChallengeSnapshot<State, GameSummary> {}

/** How a game ended: its summary, and the replay that proves it. */
export type GameResult<Options, Action, GameSummary extends Summary = Summary> = PlayerResult<
  Options,
  Action,
  GameSummary
> &
  DailyResult &
  ChallengeResult<GameSummary>;

/** Callbacks, storage and pausing. */
export interface GameSettings<
  Options,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
  Result = GameResult<Options, Action, GameSummary>,
>
  extends PlayerSettings<Result, Event>, SavingProps<Options, Action>, DailyProps, ChallengeProps {
  /** Whether the game waits as `ready` until it is started. */
  hasStartScreen?: boolean;
}

/** The ref of every game component. */
export interface GameHandle<Options, State, Action, GameSummary extends Summary = Summary> {
  /** The game's root element. */
  readonly element: HTMLElement | null;
  /** Moves focus to the game. */
  focus(): void;
  /** Begins a game, unless one is under way, and moves focus to it. */
  start(): void;
  /** Pauses the game. */
  pause(): void;
  /** Resumes the game and moves focus to it. */
  resume(): void;
  /**
   * Begins a new game, with `options` over the props, and moves focus to it. Without `options`,
   * a puzzle under way returns to its first position, as one undo step.
   */
  restart(options?: Options): void;
  /** Returns to `ready` and calls `onQuit`. */
  quit(): void;
  /** Runs a command as its button would, if the snapshot's `commands` has it. Says whether it did. */
  run(name: CommandName): boolean;
  /** Plays actions as one undo step. Ignored unless the status is `playing`. */
  dispatch(...actions: Action[]): void;
  /** The present snapshot. */
  getState(): GameSnapshot<State, GameSummary>;
  /** Calls `listener` with each new snapshot, until the function that it returns is called. */
  subscribe(listener: (snapshot: GameSnapshot<State, GameSummary>) => void): () => void;
  /** The player's present line of play. */
  getReplay(): Replay<Options, Action>;
}

/** The ref of a puzzle component. */
export interface PuzzleHandle<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
> extends GameHandle<Options, State, Action, GameSummary> {
  /** Takes back one step. */
  undo(): void;
  /** Plays the step last taken back. */
  redo(): void;
  /** Has the puzzle's component show the next move. */
  hint(): void;
}

/** What `useGame` returns: a handle that can also be given to a component. */
export interface GameController<
  Options,
  State,
  Action,
  GameSummary extends Summary = Summary,
> extends PuzzleHandle<Options, State, Action, GameSummary> {
  /** A callback ref for your own root element, so that leaving it pauses a real-time game. */
  readonly attach: (element: HTMLElement | null) => void;
  /** Bookkeeping, which may change in any release. */
  readonly internal: unknown;
}
