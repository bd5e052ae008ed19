import { Direction } from '../core/index.js';

/** The intents that the puzzles share. */
type PuzzleIntent = Direction | 'undo' | 'redo' | 'restart' | 'hint' | 'solve' | 'describe' | 'options' | 'pause' | 'sound' | 'fullScreen';

export type { PuzzleIntent as P };
