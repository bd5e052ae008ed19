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

/** The bottom right of a board whose other tiles are all home, as a board of its own. */
export function cornerBoard({ rows, columns, tiles }: Board, height: number, width: number): Board {
  const cells = Array.from(
    { length: height * width },
    (_, at) => (rows - height + Math.floor(at / width)) * columns + columns - width + (at % width),
  );
  // The gap has no home among the cells, so it stays 0.
  return {
    rows: height,
    columns: width,
    tiles: cells.map((at) => cells.indexOf(tiles[at] - 1) + 1),
  };
}

/** The corner that holds all the disorder, with a line to spare for getting round it. */
export function unsolvedCorner(board: Board): Board {
  const { rows, columns, tiles } = board;
  const astray = [...tiles.keys()].filter((cell) => tiles[cell] !== cell + 1);
  const top = Math.max(0, Math.floor(astray[0] / columns) - 1);
  const left = Math.max(0, Math.min(...astray.map((cell) => cell % columns)) - 1);
  return cornerBoard(board, rows - top, columns - left);
}
