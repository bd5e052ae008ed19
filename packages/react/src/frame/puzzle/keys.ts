import type { Direction } from '@gamelets/core';

/** The intents that the puzzles share. */
export type PuzzleIntent =
  | Direction
  | 'undo'
  | 'redo'
  | 'restart'
  | 'hint'
  | 'solve'
  | 'describe'
  | 'options'
  | 'pause'
  | 'sound'
  | 'fullScreen';

export const PUZZLE_KEYS = { hint: ['h'], describe: ['b'] };
