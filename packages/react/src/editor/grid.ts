import { GameError } from '@gamelets/core/internal/errors';
import { readRows } from '@gamelets/core/internal/games/sokoban/level';
import { DIRECTIONS, neighbour, NO_CELL, type Size } from '@gamelets/core/internal/grid';

export const MAX_SIDE = 50;
export const MIN_SIDE = 3;

/** A board as it is drawn, playable or not, with any empty margin. */
export interface Grid extends Size {
  /** One symbol of a level's text for each cell, or `?` for a character that means nothing. */
  readonly symbols: string;
}

export const hasGoal = (symbol: string): boolean => '.*+'.includes(symbol);
export const hasBox = (symbol: string): boolean => '$*'.includes(symbol);
export const hasPlayer = (symbol: string): boolean => '@+'.includes(symbol);
/** Whether there is a goal, a box or the player. */
export const isOccupied = (symbol: string): boolean => '.*+$@'.includes(symbol);

/** Short rows are filled up with floor. */
export function fromLines(lines: readonly string[]): Grid {
  const rows = Math.max(MIN_SIDE, lines.length);
  const columns = Math.max(MIN_SIDE, ...lines.map(({ length }) => length));
  const symbols = lines.map((line) => line.padEnd(columns)).join('');
  return { rows, columns, symbols: symbols.padEnd(rows * columns) };
}

export function linesOf({ rows, columns, symbols }: Grid): string[] {
  return Array.from({ length: rows }, (_, row) =>
    symbols.slice(row * columns, (row + 1) * columns),
  );
}

/** Rows and columns count the same in this text as in the grid. */
export function textOf(grid: Grid): string {
  return linesOf(grid)
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

/** Reads a board in any spelling. Throws `GameError` if it is too large. */
export function readGrid(text: string): Grid {
  const grid = fromLines(readRows(text).rows.map((row) => row.replace(/[^ #.$*@+]/gu, '?')));
  if (Math.max(grid.rows, grid.columns) <= MAX_SIDE) return grid;
  throw new GameError(
    'too-large',
    `The board is ${grid.rows}×${grid.columns}, and the editor takes up to ${MAX_SIDE}×${MAX_SIDE}`,
  );
}

export function mapSymbols(grid: Grid, change: (symbol: string, cell: number) => string): Grid {
  return { ...grid, symbols: Array.from(grid.symbols, change).join('') };
}

export function isOnEdge(grid: Grid, cell: number): boolean {
  return DIRECTIONS.some((direction) => neighbour(grid, cell, direction) === NO_CELL);
}

/** The cells that can be walked to from a piece or a goal, short of the grid's edge. */
export function roomOf(grid: Grid): Set<number> {
  const isInside = (cell: number): boolean => grid.symbols[cell] !== '#' && !isOnEdge(grid, cell);
  const room = new Set(
    [...grid.symbols].flatMap((symbol, cell) => (isOccupied(symbol) && isInside(cell) ? cell : [])),
  );
  for (const cell of room) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(grid, cell, direction);
      if (isInside(next)) room.add(next);
    }
  }
  return room;
}
