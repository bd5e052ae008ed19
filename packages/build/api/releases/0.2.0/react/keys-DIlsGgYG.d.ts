import { Summary, Direction } from '../core/index.js';
import { ReactNode } from 'react';
import { e as GameResult } from './props-BOof__QV.js';

/** What both puzzles take to be played against the clock. */
interface CountdownProps {
    /**
     * Ends the game as lost after this long, 1 ms to 24 hours, counted from the first move and
     * without pauses. No replay proves it.
     */
    countdownMs?: number;
}
type PuzzleResult<O, A, M extends Summary> = GameResult<O, A, M> & {
    /** Set if the countdown ran out. The replay is then unfinished. */
    readonly reason?: 'time';
};
/** The props that are given a result. */
interface ResultProps<Result> {
    /** A game was won, or lost to the countdown. */
    onEnd?(result: Result): void;
    /** Your own content for the end screen, above its buttons. */
    endScreen?: ReactNode | ((result: Result) => ReactNode);
    /** Adds Share to the end screen. A function gives the link; `true` shares the page's. */
    share?: boolean | ((result: Result) => string);
}

/** The intents that the puzzles share. */
type PuzzleIntent = Direction | 'undo' | 'redo' | 'restart' | 'hint' | 'solve' | 'describe' | 'options' | 'pause' | 'sound' | 'fullScreen';

export type { CountdownProps as C, PuzzleIntent as P, ResultProps as R, PuzzleResult as a };
