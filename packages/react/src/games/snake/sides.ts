import type { SnakeState } from '@gamelets/core/snake';

/** Sides are quarter turns from up. These are the steps toward each, across and down. */
export const ACROSS = [0, 1, 0, -1];
export const DOWN = [-1, 0, 1, 0];

/** The middle of a cell, in cells from the board's left. */
export function xOf({ columns }: SnakeState, cell: number): number {
  return (cell % columns) + 0.5;
}

export function yOf({ columns }: SnakeState, cell: number): number {
  return Math.floor(cell / columns) + 0.5;
}

/** The side of a cell that its neighbour is on, though that may be across an edge. */
export function sideToward({ columns }: SnakeState, from: number, to: number): number {
  const gap = to - from;
  if (gap % columns === 0) return gap === -columns || gap > columns ? 0 : 2;
  return gap === 1 || gap < -1 ? 1 : 3;
}

/** A bit for each side on which a cell of the body joins the next, from `first` to the tail. */
export function jointsOf(state: SnakeState, index: number, first: number): number {
  const { body } = state;
  const joint = (other: number): number =>
    other >= first && other < body.length ? 1 << sideToward(state, body[index], body[other]) : 0;
  return joint(index - 1) | joint(index + 1);
}
