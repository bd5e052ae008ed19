import type { Size } from '@gamelets/core';
import { placeOf } from '../../boards/geometry';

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

/** A large board is drawn in patches of this side, so that a move redraws next to nothing. */
const PATCH_SIDE = 6;

/** Where each patch begins, and how long it is, along one axis. */
function spansOver(start: number, length: number, whole: number): [start: number, size: number][] {
  const spans: [number, number][] = [];
  for (let at = start - (start % PATCH_SIDE); at < start + length; at += PATCH_SIDE) {
    spans.push([at, Math.min(PATCH_SIDE, whole - at)]);
  }
  return spans;
}

/** The patches that cover an area of whole squares. */
export function patchesOver(board: Size, area: Area): Area[] {
  return spansOver(area.top, area.rows, board.rows).flatMap(([top, rows]) =>
    spansOver(area.left, area.columns, board.columns).map(([left, columns]) => ({
      left,
      top,
      rows,
      columns,
    })),
  );
}

/** The places of the `wanted` marks, given one mark for each square of an area, row by row. */
export function placesOf(
  wanted: string,
  marks: string,
  { left, top, columns }: Omit<Area, 'rows'>,
): [column: number, row: number][] {
  return [...marks].flatMap((mark, at) =>
    wanted.includes(mark) ? [[left + (at % columns), top + Math.floor(at / columns)]] : [],
  );
}
