import { findDeadCells } from '@gamelets/core/internal/games/sokoban/deadlocks';
import { byRevision } from '../player/by-revision';
import { shownGrid, showsDeadSquares } from './drawing-state';
import { hasGoal, roomOf } from './grid';
import type { EditorState } from './types';

/** The cells from which no box could reach a goal, if the author has asked to see them. */
export const deadSquaresOf = /* @__PURE__ */ byRevision((state: EditorState): readonly number[] => {
  if (!showsDeadSquares.of(state)) return [];
  const grid = shownGrid(state);
  const room = roomOf(grid);
  const squares = Array.from(grid.symbols, (symbol, cell) =>
    !room.has(cell) ? 'wall' : hasGoal(symbol) ? 'goal' : 'floor',
  );
  return findDeadCells({ squares, columns: grid.columns });
});
