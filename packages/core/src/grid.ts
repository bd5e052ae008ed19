/** One of the four ways across a board. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** A board's extent in cells. Cells are numbered `row * columns + column`. */
export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

export const NO_CELL = -1;

/** The cell one step away. Past an edge it is `NO_CELL`, or with `wraps` the far side's. */
export function neighbour(size: Size, cell: number, direction: Direction, wraps = false): number {
  const { rows, columns } = size;
  const column = (cell % columns) + (direction === 'right' ? 1 : direction === 'left' ? -1 : 0);
  const row = Math.floor(cell / columns) + (direction === 'down' ? 1 : direction === 'up' ? -1 : 0);
  if (!wraps && (row < 0 || row >= rows || column < 0 || column >= columns)) return NO_CELL;
  return ((row + rows) % rows) * columns + ((column + columns) % columns);
}
