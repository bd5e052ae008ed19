import { NO_CELL } from '../../grid';
import type { Dice } from '../../random';
import { drawFreeCell, markTaken } from './food';
import type { SnakeState } from './state';

const APPLES_PER_WALL = 2;
const CLEAR_OF_HEAD_CELLS = 3;

/**
 * Marks where no wall may drop. Walls keep off the outermost cells, and touch only end to end, so
 * each is a straight bar with floor all the way round. That can't seal floor off or leave a dead end.
 */
function markUnfit(state: SnakeState, walls: readonly number[]): Uint8Array {
  const { rows, columns } = state;
  const isUnfit = markTaken(state);

  const isBesideWall = new Uint8Array(isUnfit.length);
  for (const wall of walls) {
    for (const corner of [-columns - 1, -columns + 1, columns - 1, columns + 1])
      isUnfit[wall + corner] = 1;
    for (const side of [wall - columns, wall + columns, wall - 1, wall + 1]) {
      isUnfit[side] |= isBesideWall[side];
      isBesideWall[side] = 1;
    }
  }

  const isNear = (a: number, b: number, side: number): boolean => {
    const apart = Math.abs(a - b);
    return Math.min(apart, state.edges === 'wrap' ? side - apart : apart) <= CLEAR_OF_HEAD_CELLS;
  };
  const [headRow, headColumn] = [Math.floor(state.body[0] / columns), state.body[0] % columns];
  for (let row = 0; row < rows; row++) {
    const isNearRow = isNear(row, headRow, rows);
    for (let column = 0; column < columns; column++) {
      const isOutermost = row === 0 || column === 0 || row === rows - 1 || column === columns - 1;
      if (isOutermost || (isNearRow && isNear(column, headColumn, columns)))
        isUnfit[row * columns + column] = 1;
    }
  }
  return isUnfit;
}

/** After eating: every second apple drops a wall, if there is a place for one. */
export function dropWall(state: SnakeState): SnakeState {
  if (state.score % APPLES_PER_WALL !== 0) return state;
  const { walls = [], internal } = state;
  const random: Dice = [...internal.random];
  const cell = drawFreeCell(random, markUnfit(state, walls));
  return cell === NO_CELL
    ? state
    : { ...state, walls: [...walls, cell], internal: { ...internal, random } };
}
