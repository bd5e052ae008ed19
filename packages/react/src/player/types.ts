import type { GameError, GameEvent, Replay, Summary } from '@gamelets/core';

/** Where a mounted game stands; also the root element's `data-status`. */
export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'error';

/** What `getState` and `useGameState` see. */
export interface GameSnapshot<State, GameSummary extends Summary = Summary> {
  /** Where the game stands. */
  readonly status: GameStatus;
  /** The position on show. */
  readonly state: State;
  /** Its outcome, score and the game's own figures. */
  readonly summary: GameSummary;
  /** Whether `undo` would change anything. */
  readonly canUndo: boolean;
  /** Whether `redo` would change anything. */
  readonly canRedo: boolean;
  /** The best score for this setup, if there is one. */
  readonly best?: number;
}

/** A request to a puzzle that changed nothing. */
export interface BlockedEvent {
  readonly type: 'blocked';
}

/** How a game ended: its summary, and the replay that proves it. */
export type GameResult<Options, Action, GameSummary extends Summary = Summary> = GameSummary & {
  /** Which way it ended. */
  readonly outcome: 'won' | 'lost';
  /** For `verifyReplay`, `encodeReplay` or the `replay` prop. */
  readonly replay: Replay<Options, Action>;
  /** Whether a hint was used. */
  readonly assisted: boolean;
  /** The day of a `daily` game, as `'YYYY-MM-DD'`. */
  readonly daily?: string;
};

/** The part of `localStorage` that a game needs. */
export interface GameStorage {
  /** The stored text, or null if there is none. */
  getItem(key: string): string | null | undefined;
  /** Stores text; may throw. */
  setItem(key: string, value: string): void;
}

/** A store that answers later, such as IndexedDB or your server. */
export interface AsyncGameStorage {
  /** The stored text, or null if there is none. */
  getItem(key: string): PromiseLike<string | null | undefined>;
  /** Settles once the text is stored. */
  setItem(key: string, value: string): PromiseLike<unknown> | void;
}

/** Callbacks, storage and pausing. */
export interface GameSettings<
  Options,
  Action,
  GameSummary extends Summary = Summary,
  Event extends GameEvent = GameEvent,
> {
  /** A game began. A puzzle that mounts as `playing` begins at its first move. */
  onStart?(): void;
  /** The score changed, by play, by undo or by a new game. */
  onScoreChange?(score: number): void;
  /** Something happened in play. Undo, redo, loading, replays and attract modes raise none. */
  onEvent?(event: Event): void;
  /** A game was won or lost. */
  onEnd?(result: GameResult<Options, Action, GameSummary>): void;
  /** The player quit to the start screen. */
  onQuit?(): void;
  /** Something was refused or failed to load; `error.code` says what. */
  onError?(error: GameError): void;
  /** There is progress to keep; give it back as `defaultSave`. Past 500 moves it waits for a rest. */
  onSave?(replay: Replay<Options, Action>): void;
  /** Controls pausing. A real-time game still pauses itself when nobody can be playing. */
  paused?: boolean;
  /** The game paused or resumed, or, if `paused` is controlled, asks to. */
  onPausedChange?(paused: boolean): void;
  /** Keeps the game in progress and best scores under this key, which games may share. */
  storageKey?: string;
  /** Where `storageKey` is kept. Default: `localStorage`. */
  storage?: GameStorage;
  /** In place of `storage`, a store whose methods return promises. */
  asyncStorage?: AsyncGameStorage;
  /** A save from `onSave`, its JSON or its encoded string, to resume at mount. */
  defaultSave?: Replay | string | null;
  /**
   * The same game for everyone that day: `true` for the player's own date, or a `'YYYY-MM-DD'`.
   * That text is the seed. With `storageKey` it keeps a streak.
   */
  daily?: boolean | string;
  /** A replay, its JSON or its encoded string, to play the same game against. */
  challenge?: Replay | string | null;
  /** Whether the game waits as `ready` until it is started. Give it for a puzzle's `startScreen`. */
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
  /** Plays actions as one undo step. Ignored unless the status is `playing`. */
  dispatch(...actions: Action[]): void;
  /** The present snapshot. */
  getState(): GameSnapshot<State, GameSummary>;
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
  /** Returns to `ready` and calls `onQuit`. */
  quit(): void;
  /** Calls `listener` with each new snapshot, until the function that it returns is called. */
  subscribe(listener: (snapshot: GameSnapshot<State, GameSummary>) => void): () => void;
  /** Bookkeeping, which may change in any release. */
  readonly internal: unknown;
}
