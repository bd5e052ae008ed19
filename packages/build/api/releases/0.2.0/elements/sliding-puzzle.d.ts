import { O as Outcome, S as Summary, a as GameProps, B as BlockedEvent, P as PuzzleHandle, b as GameElement } from './types-D5F_n2Xy.js';
import { S as Size, D as Direction } from './grid-Dki677TO.js';
import { C as CountdownProps, P as PuzzleIntent, R as ResultProps, a as PuzzleResult } from './keys-CxTT_jPU.js';
import { A as AllSlidingPuzzleMessages } from './message-types-BrNHFabv.js';
import './required-keys-BZ_aVSlE.js';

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

/** Whether tiles show their numbers over the picture, the picture alone, or numbers alone. */
type SlidingPuzzleNumbers = 'on' | 'off' | 'only';

/** The ref of `<SlidingPuzzle>`. */
type SlidingPuzzleHandle = PuzzleHandle<SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary>;
/** The props of `<SlidingPuzzle>`. Given `size`, `seed` or `tiles`, it has no start screen. */
interface SlidingPuzzleProps extends SlidingPuzzleOptions, CountdownProps, Omit<GameProps<SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary, AllSlidingPuzzleMessages, PuzzleIntent | 'quit' | 'peek' | 'small' | 'medium' | 'large', SlidingPuzzleEvent | BlockedEvent>, 'onEnd' | 'endScreen' | 'share'>, ResultProps<PuzzleResult<SlidingPuzzleOptions, SlidingPuzzleAction, SlidingPuzzleSummary>> {
    /** The URL of a picture of any shape, which is cropped to the board. */
    image?: string;
    /** The point of `image` that cropping keeps, each from 0 to 1. Default: its centre. */
    imagePosition?: {
        readonly x: number;
        readonly y: number;
    };
    /** What tiles show until the player chooses otherwise. Default: `'on'`. */
    numbers?: SlidingPuzzleNumbers;
    /** Whether Hint and Solve are offered. Default: true. */
    hints?: boolean;
    /** Lets the player pick a photo, which goes nowhere but under `storageKey`. */
    allowFiles?: boolean;
}

/** A `<gamelets-sliding-puzzle>`. */
type SlidingPuzzleElement = GameElement<SlidingPuzzleProps, SlidingPuzzleHandle>;
declare global {
    interface HTMLElementTagNameMap {
        'gamelets-sliding-puzzle': SlidingPuzzleElement;
    }
}

export type { SlidingPuzzleElement };
