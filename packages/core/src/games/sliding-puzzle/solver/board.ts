import { DIRECTIONS, neighbour, type Size } from '../../../grid';

export interface Board extends Size {
  readonly tiles: readonly number[];
}

/** The gap's steps, as indexes into `DIRECTIONS`, where `step ^ 1` is the way back. */
export type Route = number[];

/** The cell that each step leads to, or `NO_CELL`, at `cell * 4 + step`. */
export function neighbourTable(size: Size): Int16Array {
  return Int16Array.from({ length: size.rows * size.columns * 4 }, (_, at) =>
    neighbour(size, at >> 2, DIRECTIONS[at & 3]),
  );
}

export function cellDistance(a: number, b: number, columns: number): number {
  const rowsApart = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return rowsApart + Math.abs((a % columns) - (b % columns));
}
