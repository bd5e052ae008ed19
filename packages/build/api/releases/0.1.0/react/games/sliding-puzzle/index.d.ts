import * as react from 'react';
import { SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary } from '../../../core/games/sliding-puzzle/index.js';
import { d as GameProps, i as PuzzleMessages, P as PuzzleHandle } from '../../all-messages-BSVbKfC_.js';
import { P as PuzzleIntent } from '../../kit-CViwXdP9.js';
import '../../../core/index.js';

declare const SLIDING_PUZZLE_MESSAGES: {
    'sliding-puzzle.title': string;
    'sliding-puzzle.help': string;
    'sliding-puzzle.keys': string;
    'sliding-puzzle.board': string;
    'sliding-puzzle.size': string;
    'sliding-puzzle.time': string;
    'sliding-puzzle.peek': string;
    'sliding-puzzle.gap': string;
    'sliding-puzzle.moved': string;
    'sliding-puzzle.verdict': string;
    solved: string;
    moves: string;
    undo: string;
    redo: string;
    hint: string;
    solve: string;
    blocked: string;
    boardRow: string;
    listSeparator: string;
};

/** Whether tiles show their numbers over the picture, the picture alone, or numbers alone. */
type SlidingPuzzleNumbers = 'on' | 'off' | 'only';

declare const SLIDING_PUZZLE_OPTION_MESSAGES: {
    'sliding-puzzle.rows': string;
    'sliding-puzzle.columns': string;
    'sliding-puzzle.numbers': string;
    'sliding-puzzle.numbersOn': string;
    'sliding-puzzle.numbersOff': string;
    'sliding-puzzle.numbersOnly': string;
    'sliding-puzzle.shuffle': string;
    'sliding-puzzle.photo': string;
};

/** Every string of `<SlidingPuzzle>`. */
type SlidingPuzzleMessages = PuzzleMessages & typeof SLIDING_PUZZLE_MESSAGES & typeof SLIDING_PUZZLE_OPTION_MESSAGES;
/** The ref of `<SlidingPuzzle>`. */
type SlidingPuzzleHandle = PuzzleHandle<SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary>;
/** The props of `<SlidingPuzzle>`. Given `size`, `seed` or `tiles`, it has no start screen. */
interface SlidingPuzzleProps extends SlidingPuzzleOptions, GameProps<SlidingPuzzleOptions, SlidingPuzzleState, SlidingPuzzleAction, SlidingPuzzleSummary, SlidingPuzzleMessages, PuzzleIntent | 'quit' | 'peek' | 'small' | 'medium' | 'large'> {
    /** The URL of a picture of any shape, which is cropped to the board. */
    image?: string;
    /** What tiles show until the player chooses otherwise. Default: `'on'`. */
    numbers?: SlidingPuzzleNumbers;
    /** Whether Hint and Solve are offered. Default: true. */
    hints?: boolean;
    /** Lets the player pick a photo, which never leaves the browser. */
    allowFiles?: boolean;
}
/** Slide the tiles of a picture back into order. */
declare const SlidingPuzzle: react.ForwardRefExoticComponent<SlidingPuzzleProps & react.RefAttributes<SlidingPuzzleHandle>>;

export { SlidingPuzzle, type SlidingPuzzleHandle, type SlidingPuzzleMessages, type SlidingPuzzleProps };
