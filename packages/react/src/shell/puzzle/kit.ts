import type { Direction } from '@gamelets/core';
import { ARROW_KEYS } from '../../input/keyboard';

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

export const PUZZLE_KEYS = {
  ...ARROW_KEYS,
  undo: ['z', 'u', 'Backspace'],
  redo: ['y'],
  restart: ['r'],
  hint: ['h'],
  describe: ['b'],
  options: ['o'],
  pause: ['p'],
};
