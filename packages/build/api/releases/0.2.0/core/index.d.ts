import { S as Summary, G as Game } from './game-lC1oCClT.js';
export { a as GameEvent, O as Outcome, T as Tick } from './game-lC1oCClT.js';
export { D as Direction, S as Size } from './grid-Dki677TO.js';
export { SlidingPuzzleAction, SlidingPuzzleEvent, SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleSummary, slidingPuzzle } from './games/sliding-puzzle/index.js';
export { snake } from './games/snake/index.js';
export { a as SokobanAction, b as SokobanEvent, c as SokobanLevel, d as SokobanOptions, e as SokobanSquare, S as SokobanState, f as SokobanSummary, s as sokoban } from './rules-BJEcsNiD.js';
export { StarWarAction, StarWarControl, StarWarEnemy, StarWarEvent, StarWarOptions, StarWarPoint, StarWarState, StarWarSummary, starWar } from './games/star-war/index.js';
export { a as SnakeAction, b as SnakeEvent, c as SnakeFoodKind, d as SnakeOptions, S as SnakeState, e as SnakeSummary } from './state-CHPCejFR.js';
import './timed-BS5RxbHb.js';

/** Why something was refused. Codes are stable; messages may be reworded. */
type GameErrorCode = 'invalid-option' | 'invalid-level' | 'invalid-collection' | 'invalid-action' | 'unsolvable-tiles' | 'too-large' | 'malformed-replay' | 'wrong-game' | 'unknown-format' | 'unknown-rules-version' | 'setup-mismatch' | 'tick-as-action' | 'ticks-out-of-order' | 'action-without-effect' | 'action-after-end' | 'too-many-ticks' | 'too-many-actions' | 'storage-failed' | 'storage-unreadable' | 'load-failed' | 'callback-failed';
/** The one error type of Gamelets: a stable `code`, and a message that names cause and place. */
declare class GameError extends Error {
    readonly name = "GameError";
    /** What went wrong, for a program to act on. */
    readonly code: GameErrorCode;
    constructor(code: GameErrorCode, message: string, options?: {
        cause?: unknown;
    });
}

/** What a player's client says about a run. It is restored on load and proves nothing. */
interface RunMeta {
    /** Whether a hint was used. */
    readonly assisted?: boolean;
    /** Time spent playing, without pauses. */
    readonly elapsedMs?: number;
}
/** One play of a game from its start: a pure value, changed only through the run functions. */
interface Run<Options, State, Action, GameSummary extends Summary = Summary> {
    /** The rules in play. */
    readonly game: Game<Options, State, Action, GameSummary>;
    /** The checked options that the run began with. */
    readonly setup: Options;
    /** The present state. */
    readonly state: State;
    /** How many ticks have run. */
    readonly ticks: number;
    /** Whether `undo` would change anything. */
    readonly canUndo: boolean;
    /** Whether `redo` would change anything. */
    readonly canRedo: boolean;
    /** The notes of the replay that the run was loaded from, if it had any. */
    readonly meta?: RunMeta;
    /** Bookkeeping, which may change in any release. */
    readonly internal: unknown;
}
/** Begins a run. Throws `GameError` for bad options. */
declare function startRun<O, S, A, M extends Summary>(game: Game<O, S, A, M>, options?: NoInfer<O>): Run<O, S, A, M>;
/** Plays actions as one undo step. Those without effect are dropped. */
declare function play<O, S, A, M extends Summary>(run: Run<O, S, A, M>, ...actions: NoInfer<A>[]): Run<O, S, A, M>;
/** Takes back one step. Does nothing in a real-time game or after the end. */
declare function undo<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M>;
/** Plays the step last taken back. */
declare function redo<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M>;
/** Returns to the first state, as one undo step. */
declare function restart<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Run<O, S, A, M>;

/** The number of ticks run so far, then the actions of one undo step. */
type LogEntry<Action> = readonly [ticks: number, ...actions: Action[]];
/** A setup and what the player did, as plain JSON. A save is the same thing. */
interface Replay<Options = unknown, Action = unknown> {
    /** The version of this layout. */
    readonly format: number;
    /** The game's `id`. */
    readonly game: string;
    /** The rules that it was played by. */
    readonly rulesVersion: number;
    /** The checked options. */
    readonly setup: Options;
    /** The player's actions, oldest first. */
    readonly log: readonly LogEntry<Action>[];
    /** How many ticks ran in all. */
    readonly ticks: number;
    /** Unproven notes about the run. */
    readonly meta?: RunMeta;
}
/** The present line of play: no undone moves, and nothing from before a restart. */
declare function toReplay<O, S, A, M extends Summary>(run: Run<O, S, A, M>): Replay<O, A>;

/**
 * A replay as a short URL-safe string, which `verifyReplay` and `loadRun` accept.
 * Throws `GameError` for one that it can't represent. It does not check the play.
 */
declare function encodeReplay(replay: Replay): string;

/** What a verifier demands of a replay. */
interface VerifyOptions<Options> {
    /** The options that were handed out. Without it, the player chooses the setup. */
    readonly expect?: Options;
    /** Default: 1,000,000. */
    readonly maxTicks?: number;
    /** Default: 1,000,000. */
    readonly maxActions?: number;
    /** The largest input, checked before it is parsed. Default: 16 MB (2²⁴ bytes). */
    readonly maxBytes?: number;
}
/** The recomputed result, or why there is none. */
type Verdict<GameSummary> = {
    readonly ok: true;
    readonly summary: GameSummary;
    readonly ticks: number;
} | {
    readonly ok: false;
    readonly error: GameError;
};
/**
 * Rebuilds a run, with its undo history, from a replay, its JSON or its encoded string.
 * Throws `GameError` for whatever `verifyReplay` would refuse under the same options.
 */
declare function loadRun<O, S, A, M extends Summary>(game: Game<O, S, A, M>, input: Replay | string, options?: VerifyOptions<NoInfer<O>>): Run<O, S, A, M>;
/**
 * Recomputes the result of an untrusted replay, its JSON or its encoded string. Never throws.
 * An unfinished game passes too, with the outcome `'playing'`.
 */
declare function verifyReplay<O, S, A, M extends Summary>(game: Game<O, S, A, M>, input: unknown, options?: VerifyOptions<NoInfer<O>>): Verdict<M>;

export { Game, GameError, type GameErrorCode, type Replay, type Run, Summary, type Verdict, type VerifyOptions, encodeReplay, loadRun, play, redo, restart, startRun, toReplay, undo, verifyReplay };
