import type { Size } from '@gamelets/core';
import { placeOf } from '../../frame/geometry';

/** A rectangle of squares. A camera's may hold parts of squares. */
export interface Area extends Size {
  readonly left: number;
  readonly top: number;
}

function spanAround(centre: number, wanted: number, whole: number): [start: number, size: number] {
  const size = Math.min(wanted, whole);
  return [Math.max(0, Math.min(centre + 0.5 - size / 2, whole - size)), size];
}

/** As much of the board as fits `width` × `height` squares, with `cell` as near its middle as can be. */
export function areaAround(board: Size, cell: number, width: number, height: number): Area {
  const [column, row] = placeOf(board, cell);
  const [left, columns] = spanAround(column, width, board.columns);
  const [top, rows] = spanAround(row, height, board.rows);
  return { left, top, columns, rows };
}

/** An area's cells, row by row. */
export function cellsOf(board: Size, { left, top, columns, rows }: Area): number[][] {
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => (top + row) * board.columns + left + column),
  );
}
