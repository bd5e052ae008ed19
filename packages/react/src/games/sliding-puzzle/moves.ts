import type { Direction } from '@gamelets/core';
import type { SlidingPuzzleAction, SlidingPuzzleState } from '@gamelets/core/sliding-puzzle';
import { directionOf } from '../../input/pointer';
import { placeOf } from '../../boards/geometry';

export function gapOf(state: SlidingPuzzleState): [column: number, row: number] {
  return placeOf(state, state.tiles.indexOf(0));
}

export function slides(direction: Direction, count: number): SlidingPuzzleAction[] {
  return Array<SlidingPuzzleAction>(count).fill({ type: 'move', direction });
}

/** Slides a tile, and those between it and the gap. Empty unless it is in line with the gap. */
export function slideFrom(
  state: SlidingPuzzleState,
  column: number,
  row: number,
): SlidingPuzzleAction[] {
  const [gapColumn, gapRow] = gapOf(state);
  const [dx, dy] = [gapColumn - column, gapRow - row];
  const isOnBoard = column >= 0 && column < state.columns && row >= 0 && row < state.rows;
  return isOnBoard && dx * dy === 0 ? slides(directionOf(dx, dy), Math.abs(dx + dy)) : [];
}
