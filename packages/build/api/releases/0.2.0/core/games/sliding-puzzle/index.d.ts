import { O as Outcome, S as Summary, G as Game } from '../../game-lC1oCClT.js';
import { D as Direction, S as Size } from '../../grid-Dki677TO.js';

/** How a sliding puzzle is set up. */
interface SlidingPuzzleOptions {
    /** 2 to 20 tiles a side. Default: 4, or the square that `tiles` fills. */
    readonly size?: number | Size;
    /** Decides the shuffle. */
    readonly seed?: string | number;
    /** A board in place of a shuffle: row by row, 0 the gap. Solved is 1, 2, …, 0. */
    readonly tiles?: readonly number[];
}
/** A position of the sliding puzzle. */
interface SlidingPuzzleState extends Size {
    /** Row by row, 0 the gap. */
    readonly tiles: readonly number[];
    /** Single-tile moves made. */
    readonly moves: number;
    /** Whether the game goes on. */
    readonly outcome: Outcome;
}
/** Slides the tile that can go in `direction` into the gap. */
interface SlidingPuzzleAction {
    readonly type: 'move';
    readonly direction: Direction;
}
/** The sliding puzzle's figures. Its score is `moves`. */
interface SlidingPuzzleSummary extends Summary {
    /** Single-tile moves made. */
    readonly moves: number;
}
/** A tile slid; `isHome` if that brought it to its own place. */
interface SlidingPuzzleEvent {
    readonly type: 'slide';
    readonly tile: number;
    readonly isHome: boolean;
}
/** The rules of the sliding puzzle. */
declare const slidingPuzzle: Game<SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary, SlidingPuzzleEvent>;

export { type SlidingPuzzleAction, type SlidingPuzzleEvent, type SlidingPuzzleOptions, type SlidingPuzzleState, type SlidingPuzzleSummary, slidingPuzzle };
