import { quote, refuseOption } from '../../checks';
import { GameError } from '../../errors';
import type { Size } from '../../grid';
import { expandRuns } from './run-length';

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
/** Room for the largest board, however it is indented. */
export const MAX_LEVEL_CHARACTERS = 262_144;
const TAB_COLUMNS = 8;
const GRID_SYMBOLS = ' #$.@';

function refuse(cause: string): never {
  throw new GameError('invalid-level', cause);
}

function refuseSize(): never {
  throw new GameError('too-large', `A level is at most ${MAX_SIDE}×${MAX_SIDE} squares`);
}

function place(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}

function gridToRows(grid: readonly unknown[]): string[] {
  if (grid.length > MAX_SIDE) refuseSize();
  return Array.from(grid, (row, y) => {
    if (!Array.isArray(row)) refuse(`Row ${y + 1} is not an array of numbers`);
    if (row.length > MAX_SIDE) refuseSize();
    return Array.from(
      row,
      (square, x) =>
        (typeof square === 'number' && GRID_SYMBOLS[square]) ||
        refuse(`${quote(square)} at ${place(y, x)} is not 0, 1, 2, 3 or 4`),
    ).join('');
  });
}

/** Lines, less invisible marks and an email's quote signs. */
export function splitLines(text: string): string[] {
  return text
    .replace(/[\ufeff\u200b]/g, '')
    .split(/\r{0,2}\n|\r/)
    .map((line) => line.replace(/^[\s>]*>/, '').trimEnd());
}

function expandTabs(row: string): string {
  return row
    .split('\t')
    .reduce((left, right) => left + ' '.repeat(TAB_COLUMNS - (left.length % TAB_COLUMNS)) + right);
}

function textToRows(text: string): string[] {
  if (text.length > MAX_LEVEL_CHARACTERS) refuseSize();
  return (expandRuns(splitLines(text).join('\n'), MAX_LEVEL_CHARACTERS) ?? refuseSize())
    .replace(/[pPbB]/g, (letter) => '@+$*'['pPbB'.indexOf(letter)])
    .replace(/[-_]|[^\S \t\n]/g, ' ')
    .split(/\|?\n|\|/)
    .map((row) => (row.includes('\t') ? expandTabs(row) : row));
}

/** A level's rows in plain symbols, with no margin. Throws `GameError`. */
export function readRows(level: unknown): string[] {
  if (typeof level !== 'string' && !Array.isArray(level)) {
    refuseOption('level', 'text or a grid of numbers', level);
  }
  const lines = typeof level === 'string' ? textToRows(level) : gridToRows(level);
  const rows = lines.map((line) => line.trimEnd());
  while (rows.at(-1) === '') rows.pop();
  const indent = rows.reduce(
    (least, row) => (row ? Math.min(least, row.search(/\S/)) : least),
    Infinity,
  );
  const body = rows.slice(rows.findIndex(Boolean)).map((row) => row.slice(indent));
  if (body.length > MAX_SIDE || body.some((row) => row.length > MAX_SIDE)) refuseSize();
  return body;
}

/** Checks that rows from `readRows` can be played. Throws `GameError`. */
export function readBoard(lines: readonly string[]): Board {
  const rows = lines.length;
  const columns = Math.max(0, ...lines.map((line) => line.length));
  const squares: SokobanSquare[] = [];
  const boxes: number[] = [];
  const players: number[] = [];
  let goals = 0;
  lines.forEach((line, y) => {
    for (const symbol of line.padEnd(columns)) {
      const cell = squares.length;
      if (!' #@$.*+'.includes(symbol)) {
        refuse(`Unknown character ${quote(symbol)} at ${place(y, cell % columns)}`);
      }
      const isGoal = '.*+'.includes(symbol);
      if (isGoal) goals++;
      if ('$*'.includes(symbol)) boxes.push(cell);
      if ('@+'.includes(symbol)) players.push(cell);
      squares.push(isGoal ? 'goal' : symbol === '#' ? 'wall' : 'outside');
    }
  });
  const [player] = players;
  if (players.length !== 1) refuse(`A level needs one player, but has ${players.length || 'none'}`);
  if (boxes.length !== goals) {
    refuse(
      `${boxes.length} box${boxes.length === 1 ? '' : 'es'} but ${goals} goal${goals === 1 ? '' : 's'}`,
    );
  }
  if (goals === 0) refuse('A level needs a box, but has none');

  // Floor is whatever the player could reach with the boxes gone.
  const inside = new Set(players);
  for (const cell of inside) {
    const x = cell % columns;
    const y = (cell - x) / columns;
    if (x === 0 || y === 0 || x === columns - 1 || y === rows - 1) {
      refuse(`The wall is open at ${place(y, x)}`);
    }
    if (squares[cell] !== 'goal') squares[cell] = 'floor';
    for (const next of [cell - columns, cell + columns, cell - 1, cell + 1]) {
      if (squares[next] !== 'wall') inside.add(next);
    }
  }
  const text = lines.map((line) => line || '-').join('\n');
  return { text, rows, columns, squares, boxes, player };
}

/** Reads and checks one level. Throws `GameError`. */
export function readLevel(level: unknown): Board {
  return readBoard(readRows(level));
}
