import { foodAt, piecesOf } from '../food';
import type { SnakeState } from '../state';

/** Steps between two cells of an empty board. */
function distance({ rows, columns, edges }: SnakeState, from: number, to: number): number {
  const apart = (gap: number, side: number): number =>
    edges === 'wrap' ? Math.min(Math.abs(gap), side - Math.abs(gap)) : Math.abs(gap);
  return (
    apart((from % columns) - (to % columns), columns) +
    apart(Math.floor(from / columns) - Math.floor(to / columns), rows)
  );
}

/** A golden apple in reach, else the last target while it is there, else the nearest food. */
export function chooseTarget(state: SnakeState, lastTarget: number): number {
  const { golden, body } = state;
  const stepsTo = (cell: number): number => distance(state, body[0], cell);
  if (golden && stepsTo(golden.cell) <= golden.stepsLeft) return golden.cell;
  if (lastTarget !== golden?.cell && foodAt(state, lastTarget)) return lastTarget;
  return piecesOf(state).sort((a, b) => stepsTo(a.cell) - stepsTo(b.cell))[0].cell;
}
