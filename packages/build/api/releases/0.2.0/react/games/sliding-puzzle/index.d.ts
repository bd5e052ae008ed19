import { A as AllSlidingPuzzleMessages } from '../../message-types-BSnZCYui.js';
export { S as SlidingPuzzleMessages } from '../../message-types-BSnZCYui.js';
import * as react from 'react';
import { SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary, SlidingPuzzleEvent } from '../../../core/games/sliding-puzzle/index.js';
import { d as GameProps, B as BlockedEvent, P as PuzzleHandle } from '../../props-BOof__QV.js';
import { C as CountdownProps, P as PuzzleIntent, R as ResultProps, a as PuzzleResult } from '../../keys-DIlsGgYG.js';
import '../../messages-Cdy96lfl.js';
import '../../required-keys-DIfktnIK.js';
import '../../../core/index.js';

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
/** Slide the tiles of a picture back into order. */
declare const SlidingPuzzle: react.ForwardRefExoticComponent<SlidingPuzzleProps & react.RefAttributes<SlidingPuzzleHandle>>;

export { SlidingPuzzle, type SlidingPuzzleHandle, type SlidingPuzzleProps };
