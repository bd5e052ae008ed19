import { quote, refuseOption } from '../../checks';
import { GameError } from '../../errors';
import { DIRECTIONS, NO_CELL, neighbour, type Size } from '../../grid';

/** What lies under the boxes and the player. `outside` is bare ground out of the player's reach. */
export type SokobanSquare = 'wall' | 'floor' | 'goal' | 'outside';

/** Level text, or a grid of numbers: 0 floor, 1 wall, 2 box, 3 goal, 4 player. */
export type SokobanLevel = string | readonly (readonly number[])[];

export interface Board extends Size {
  /** The level in its one spelling. */
  readonly text: string;
  readonly squares: readonly SokobanSquare[];
  readonly boxes: readonly number[];
  readonly player: number;
}

export const MAX_SIDE = 256;
const GRID_SYMBOLS = ' #$.@';

function refuse(cause: string): never {
  throw new GameError('invalid-level', cause);
}

function gridToRows(grid: readonly unknown[]): string[] {
  return Array.from(grid, (row, y) =>
    Array.isArray(row)
      ? Array.from(
          row,
          (square, x) =>
            (typeof square === 'number' && GRID_SYMBOLS[square]) ||
            refuse(`Row ${y + 1}, column ${x + 1}: ${quote(square)} is not 0, 1, 2, 3 or 4`),
        ).join('')
      : refuse(`Row ${y + 1} is not an array of numbers`),
  );
}

function textToRows(text: string): string[] {
  return text.split(/\r\n?|\n/).map((row) => row.replace(/[-_\s]/g, ' '));
}

function crop(rows: string[]): string[] {
  const trimmed = rows.map((row) => row.trimEnd());
  while (trimmed.at(-1) === '') trimmed.pop();
  const body = trimmed.slice(trimmed.findIndex(Boolean));
  const indent = Math.min(...body.filter(Boolean).map((row) => row.search(/\S/)));
  return body.map((row) => row.slice(indent));
}

/** The cells that the player could reach with the boxes gone. Refuses a way out. */
function findInside(size: Size, symbols: string, player: number): Set<number> {
  const inside = new Set([player]);
  for (const cell of inside) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, cell, direction);
      if (next === NO_CELL) {
        const row = Math.floor(cell / size.columns) + 1;
        refuse(`The wall is open at row ${row}, column ${(cell % size.columns) + 1}`);
      }
      if (symbols[next] !== '#') inside.add(next);
    }
  }
  return inside;
}

/** Reads and checks one level. Throws `GameError`. */
export function readLevel(level: unknown): Board {
  if (typeof level !== 'string' && !Array.isArray(level)) {
    refuseOption('level', 'text or a grid of numbers', level);
  }
  const lines = crop(typeof level === 'string' ? textToRows(level) : gridToRows(level));
  const rows = lines.length;
  const columns = Math.max(0, ...lines.map((line) => line.length));
  if (rows > MAX_SIDE || columns > MAX_SIDE) {
    throw new GameError('too-large', `A level is at most ${MAX_SIDE}×${MAX_SIDE} squares`);
  }
  const symbols = lines.map((line) => line.padEnd(columns)).join('');
  const cellsOf = (kinds: string): number[] =>
    [...symbols].flatMap((symbol, cell) => (kinds.includes(symbol) ? cell : []));

  const players = cellsOf('@+');
  const boxes = cellsOf('$*');
  const goals = cellsOf('.*+');
  if (players.length !== 1) refuse(`A level needs one player, but has ${players.length}`);
  if (boxes.length !== goals.length) refuse(`${boxes.length} boxes but ${goals.length} goals`);

  const inside = findInside({ rows, columns }, symbols, players[0]);
  const squares = [...symbols].map((symbol, cell): SokobanSquare => {
    if (symbol === '#') return 'wall';
    if ('.*+'.includes(symbol)) return 'goal';
    return inside.has(cell) ? 'floor' : 'outside';
  });
  const text = lines.map((line) => line || '-').join('\n');
  return { text, rows, columns, squares, boxes, player: players[0] };
}
