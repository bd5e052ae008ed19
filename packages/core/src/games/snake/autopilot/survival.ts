import { DIRECTIONS, NO_CELL, neighbour } from '../../../grid';
import { foodAt } from '../food';
import type { SnakeState } from '../state';

export function cellsAround(state: SnakeState, cell: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(state, cell, direction, state.edges === 'wrap'));
}

/** The steps from `start` to each free cell, and to each obstacle beside one; else -1. */
function stepsFrom(state: SnakeState, start: number, body: readonly number[]): Int16Array {
  const steps = new Int16Array(state.rows * state.columns).fill(-1);
  const isBlocked = new Uint8Array(steps.length);
  for (const cell of body) isBlocked[cell] = 1;
  for (const cell of state.walls ?? []) isBlocked[cell] = 1;
  const wraps = state.edges === 'wrap';
  const queue = [start];
  steps[start] = 0;
  for (const cell of queue) {
    for (const direction of DIRECTIONS) {
      const onward = neighbour(state, cell, direction, wraps);
      if (onward === NO_CELL || steps[onward] >= 0) continue;
      steps[onward] = steps[cell] + 1;
      if (!isBlocked[onward]) queue.push(onward);
    }
  }
  return steps;
}

/** Infinite while the head can reach the tail, which it can then follow for ever. Else its room. */
function safetyOf(state: SnakeState, cell: number): number {
  const body = [cell, ...state.body];
  if (!foodAt(state, cell)) body.pop();
  if (body.length + (state.walls?.length ?? 0) === state.rows * state.columns) return Infinity;
  const steps = stepsFrom(state, cell, body);
  return steps[body[body.length - 1]] > 0 ? Infinity : steps.filter((count) => count > 0).length;
}

/** For a body in any shape: the safest cell to enter, then the favoured, then the nearest the food. */
export function safestStep(
  state: SnakeState,
  food: number,
  isFavoured: (cell: number) => boolean,
): number {
  const { body } = state;
  const toFood = stepsFrom(state, food, body);
  const merit = (cell: number): number =>
    (isFavoured(cell) ? toFood.length : 0) - (toFood[cell] < 0 ? toFood.length - 1 : toFood[cell]);
  const open = cellsAround(state, body[0])
    .filter((cell) => cell !== NO_CELL && !state.walls?.includes(cell))
    .filter((cell) => cell === body.at(-1) || !body.includes(cell))
    .sort((a, b) => merit(b) - merit(a));

  let [best, bestSafety] = [NO_CELL, -1];
  for (const cell of open) {
    const safety = safetyOf(state, cell);
    if (safety === Infinity) return cell;
    if (safety > bestSafety) [best, bestSafety] = [cell, safety];
  }
  return best;
}
