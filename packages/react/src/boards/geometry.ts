import type { Size } from '@gamelets/core';

/** Clockwise quarter turns of something drawn facing up. */
export const QUARTER_TURNS = { up: 0, right: 1, down: 2, left: 3 };

export function placeOf({ columns }: Size, cell: number): [column: number, row: number] {
  return [cell % columns, Math.floor(cell / columns)];
}

/** A CSS length in the units of an SVG board. styles/puzzle.css says why it isn't in pixels. */
export function boardLength(units: number): string {
  return `calc(${units} * var(--_unit))`;
}
