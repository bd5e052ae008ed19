import type { Search } from '../../../search';
import { GAP } from '../tiles';
import { neighbourTable, type Board, type Route } from './board';
import type { Heuristic } from './heuristic';

const MOVES_PER_SLICE = 16_384;
const NO_STEP = 4;

/** One round of IDA*: a route of at most `limit` steps, or undefined as proof that there is none. */
export function* findWithin(
  board: Board,
  heuristic: Heuristic,
  limit: number,
): Search<Route | undefined> {
  const { distances, groupOf, shifts } = heuristic;
  const { indexes, bounds } = heuristic.assess(board.tiles);
  const neighbours = neighbourTable(board);
  const tiles = Int16Array.from(board.tiles);
  // The stack, by depth. `steps` has the step that led there, and `untried` the next to try.
  const steps = new Int8Array(limit + 2);
  const untried = new Int8Array(limit + 2);
  const straightBounds = new Int32Array(limit + 2);
  const transposedBounds = new Int32Array(limit + 2);
  steps[0] = NO_STEP;
  [straightBounds[0], transposedBounds[0]] = bounds;

  /** Returns the depth to go on from: that of the goal if it was reached, or -1 at the end. */
  function advance(depth: number): number {
    let gap = tiles.indexOf(GAP);
    for (let moves = 0; moves < MOVES_PER_SLICE;) {
      const step = untried[depth]++;
      if (step === NO_STEP) {
        if (depth === 0) return -1;
        const back = steps[depth--] ^ 1;
        const cell = neighbours[gap * 4 + back];
        const tile = (tiles[gap] = tiles[cell]);
        gap = cell;
        indexes[groupOf[tile * 2]] += shifts[tile * 8 + back * 2];
        indexes[groupOf[tile * 2 + 1]] += shifts[tile * 8 + back * 2 + 1];
        continue;
      }
      const cell = neighbours[gap * 4 + step];
      if (cell < 0 || (step ^ 1) === steps[depth]) continue;
      moves++;

      const tile = tiles[cell];
      const group = groupOf[tile * 2];
      const index = indexes[group] + shifts[tile * 8 + step * 2];
      const bound = straightBounds[depth] + distances[index] - distances[indexes[group]];
      if (depth + bound >= limit) continue;
      const otherGroup = groupOf[tile * 2 + 1];
      const otherIndex = indexes[otherGroup] + shifts[tile * 8 + step * 2 + 1];
      const otherBound =
        transposedBounds[depth] + distances[otherIndex] - distances[indexes[otherGroup]];
      if (depth + otherBound >= limit) continue;

      tiles[gap] = tile;
      gap = cell;
      indexes[group] = index;
      indexes[otherGroup] = otherIndex;
      steps[++depth] = step;
      untried[depth] = 0;
      straightBounds[depth] = bound;
      transposedBounds[depth] = otherBound;
      if (bound === 0) break;
    }
    tiles[gap] = GAP;
    return depth;
  }

  for (let depth = 0; depth >= 0; depth = advance(depth)) {
    if (straightBounds[depth] === 0) return Array.from(steps.subarray(1, depth + 1));
    if (depth > 0) yield;
  }
  return undefined;
}
