import type { Game, GameError, Replay, Run, Summary } from '@gamelets/core';
import type { Clock, Driver } from './clock';
import type { Stopwatch } from './stopwatch';
import type { GameController, GameSettings, GameSnapshot, GameStatus } from './types';

export type GameMode = 'play' | 'replay' | 'autoplay';

/** Options, or null while they are loading, or the reason that there are none. */
export type Source<O> = O | GameError | null;

/** Best scores by setup. Null marks a puzzle that was won only with help. */
export type Records = Readonly<Record<string, number | null>>;

/** A replay or an attract mode, on show in place of the player's own game. */
export interface Guest<S> {
  readonly mode: 'replay' | 'autoplay';
  readonly status: GameStatus;
  readonly state?: S;
  readonly driver?: Driver;
  readonly error?: GameError;
}

/** What the engine's operations change. */
export interface Model<O, S, A, M extends Summary> {
  readonly run: Run<O, S, A, M>;
  readonly runStatus: GameStatus;
  /** The host's options, and the player's or the handle's over them. */
  readonly given: O;
  readonly chosen?: O;
  readonly isSeedDrawn: boolean;
  readonly hasStarted: boolean;
  /** Whether a player has begun or resumed any game, which ends the attract mode. */
  readonly hasPlayer?: boolean;
  /** Whether the run came from a save, and so had started before. */
  readonly isResumed?: boolean;
  readonly isAssisted?: boolean;
  readonly isNewBest?: boolean;
  readonly records: Records;
  readonly recordKey: string;
  readonly error?: GameError;
  /** Whether it is mounted, in view and in a visible tab. */
  readonly isSeen?: boolean;
  /** A start that was asked for while the save was being read. */
  whenLoaded?(): void;
  readonly guest?: Guest<S>;
  /** The game just played, while the player watches it. */
  readonly watched?: Replay;
  /** The help asked for in this position; a new object for each request. */
  readonly help?: { readonly kind: 'hint' | 'solve' };
  /** The way to the win from this position, while a hint is on show. */
  readonly hinted?: readonly A[];
  /** Plays a solution in the player's own game. */
  readonly solver?: Driver;
}

/** The model, and what follows from it. */
export interface EngineState<O, S, A, M extends Summary>
  extends Model<O, S, A, M>, GameSnapshot<S, M> {
  readonly mode: GameMode;
  readonly snapshot: GameSnapshot<S, M>;
}

/** One mounted game: its store, and every way to change it. */
export interface Engine<O = object, S = unknown, A = unknown, M extends Summary = Summary> {
  readonly game: Game<O, S, A, M>;
  readonly controller: GameController<O, S, A, M>;
  readonly clock: Clock;
  readonly stopwatch: Stopwatch;
  settings: GameSettings<O, A, M>;
  getState(): EngineState<O, S, A, M>;
  getInitialState(): EngineState<O, S, A, M>;
  subscribe(
    listener: (state: EngineState<O, S, A, M>, previous: EngineState<O, S, A, M>) => void,
  ): () => void;
  update(change: Partial<Model<O, S, A, M>>): void;
  /** Starts the clock and the page's listeners; returns their clean-up. */
  connect(): () => void;
  /** Takes the host's props. The game begins anew only when `key` changes. */
  open(source: Source<O>, settings: GameSettings<O, A, M>, key: string): void;
  /** Pauses the player's real-time game, whatever the host's `paused` says. */
  interrupt(): void;
  /** Changes the setup on the start screen. */
  choose(options: O): void;
  /** Begins a new game, in a puzzle too. */
  begin(options?: O): void;
  /** Plays one undo step. A solver's own moves leave the help running. */
  play(actions: readonly A[], isSolving?: boolean): void;
  setPaused(paused: boolean): void;
  ask(kind: 'hint' | 'solve'): void;
  save(): void;
  report(error: unknown): void;
}
