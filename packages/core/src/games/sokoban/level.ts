import { quote, refuseOption } from '../../checks';
import { GameError } from '../../errors';
import type { Size } from '../../grid';
import { checkPieces, place, refuseLevel, type Margin } from './problems';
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

function refuseSize(): never {
  throw new GameError('too-large', `A level is at most ${MAX_SIDE}×${MAX_SIDE} squares`, {
    details: [{ reason: 'too-large' }],
  });
}

function gridToRows(grid: readonly unknown[]): string[] {
  if (grid.length > MAX_SIDE) refuseSize();
  return Array.from(grid, (row, y) => {
    if (!Array.isArray(row)) {
      refuseLevel(`Row ${y + 1} is not an array of numbers`, [
        { reason: 'unknown-character', row: y },
      ]);
    }
    if (row.length > MAX_SIDE) refuseSize();
    return Array.from(
      row,
      (square, x) =>
        (typeof square === 'number' && GRID_SYMBOLS[square]) ||
        refuseLevel(`${quote(square)} at ${place(y, x)} is not 0, 1, 2, 3 or 4`, [
          { reason: 'unknown-character', row: y, column: x },
        ]),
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

/** A level's rows in plain symbols, and the margin that was cut off them. Throws `GameError`. */
export function readRows(level: unknown): { rows: string[]; margin: Margin } {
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
  const top = rows.findIndex(Boolean);
  const body = rows.slice(top).map((row) => row.slice(indent));
  if (body.length > MAX_SIDE || body.some((row) => row.length > MAX_SIDE)) refuseSize();
  return { rows: body, margin: { top, left: indent } };
}

/** Rows from `readRows` as a level in its one spelling. */
export function spellRows(rows: readonly string[]): string {
  return rows.map((row) => row || '-').join('\n');
}

/**
 * Turns into floor whatever the player could reach with the boxes gone. Returns the cells at which
 * that meets the board's edge, nearest first.
 */
function layFloor(squares: SokobanSquare[], columns: number, player: number): number[] {
  const isReached = new Uint8Array(squares.length);
  const reached: number[] = [];
  const gaps: number[] = [];
  function reach(cell: number): void {
    if (isReached[cell] || squares[cell] === 'wall') return;
    isReached[cell] = 1;
    reached.push(cell);
  }
  reach(player);
  for (const cell of reached) {
    const x = cell % columns;
    if (x === 0 || x === columns - 1 || cell < columns || cell >= squares.length - columns) {
      gaps.push(cell);
      continue;
    }
    if (squares[cell] !== 'goal') squares[cell] = 'floor';
    for (const offset of [-columns, columns, -1, 1]) reach(cell + offset);
  }
  return gaps;
}

/** Checks that rows from `readRows` can be played. Throws `GameError`, with all its reasons. */
export function readBoard(lines: readonly string[], margin: Margin): Board {
  const columns = Math.max(0, ...lines.map((line) => line.length));
  const squares: SokobanSquare[] = [];
  const boxes: number[] = [];
  const strangers: number[] = [];
  const players: number[] = [];
  let goals = 0;
  for (const line of lines) {
    for (let x = 0; x < columns; x++) {
      const cell = squares.length;
      const symbol = x < line.length ? line[x] : ' ';
      const isGoal = symbol === '.' || symbol === '*' || symbol === '+';
      if (isGoal) goals++;
      if (symbol === '$' || symbol === '*') boxes.push(cell);
      else if (symbol === '@' || symbol === '+') players.push(cell);
      else if (symbol !== ' ' && symbol !== '#' && symbol !== '.') strangers.push(cell);
      squares.push(isGoal ? 'goal' : symbol === '#' ? 'wall' : 'outside');
    }
  }
  const [player] = players;
  const gaps = players.length > 0 ? layFloor(squares, columns, player) : [];
  checkPieces({ lines, columns, strangers, players, boxes, goals, gaps }, margin);
  return { text: spellRows(lines), rows: lines.length, columns, squares, boxes, player };
}

/** Reads and checks one level. Throws `GameError`. */
export function readLevel(level: unknown): Board {
  const { rows, margin } = readRows(level);
  return readBoard(rows, margin);
}
