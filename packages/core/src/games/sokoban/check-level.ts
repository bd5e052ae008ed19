import { GameError } from '../../errors';
import { findStuckBoxes } from './deadlocks';
import { readBoard, readRows, type SokobanLevel } from './level';
import { squareOf, type SokobanLevelProblem } from './problems';

/**
 * What keeps a board from being played or won, as far as that shows without a search. They are the
 * `details` with which the rules refuse it or, if the rules accept it, its stuck boxes.
 */
export function checkLevel(level: SokobanLevel): SokobanLevelProblem[] {
  try {
    const { rows, margin } = readRows(level);
    const board = readBoard(rows, margin);
    return findStuckBoxes(board).map((cell) => ({
      reason: 'stuck-box',
      ...squareOf(cell, board.columns, margin),
    }));
  } catch (error) {
    if (!(error instanceof GameError && error.details)) throw error;
    return error.details as SokobanLevelProblem[];
  }
}
