import { quote } from '../../checks';
import { GameError, type GameErrorDetail } from '../../errors';

/** What is wrong with a board. Reasons are stable, for a program to word and to mark. */
export interface SokobanLevelProblem extends GameErrorDetail {
  /** With a square: `unknown-character`, `several-players`, `open-wall` and `stuck-box`. */
  readonly reason:
    | 'too-large'
    | 'unknown-character'
    | 'no-player'
    | 'several-players'
    | 'no-box'
    | 'too-many-boxes'
    | 'too-many-goals'
    | 'open-wall'
    | 'stuck-box';
  /** How many boxes there are, if the goals differ in number. */
  readonly boxes?: number;
  /** How many goals there are, if the boxes differ in number. */
  readonly goals?: number;
}

/** How many blank rows and columns a level's text has before its board. */
export interface Margin {
  readonly top: number;
  readonly left: number;
}

/** What was found on a board. Lists hold cells. */
interface Pieces {
  readonly lines: readonly string[];
  readonly columns: number;
  /** Characters that mean nothing. */
  readonly strangers: readonly number[];
  readonly players: readonly number[];
  readonly boxes: readonly number[];
  readonly goals: number;
  /** Where the player could walk off the board. */
  readonly gaps: readonly number[];
}

export function place(row: number, column: number): string {
  return `row ${row + 1}, column ${column + 1}`;
}

/** The square of a board's cell in the level's text. */
export function squareOf(
  cell: number,
  columns: number,
  { top, left }: Margin,
): { row: number; column: number } {
  return { row: top + Math.floor(cell / columns), column: left + (cell % columns) };
}

export function refuseLevel(message: string, details: readonly SokobanLevelProblem[]): never {
  throw new GameError('invalid-level', message, { details });
}

/** Throws `GameError`, with every problem in its `details` and the first in its message. */
export function checkPieces(
  { lines, columns, strangers, players, boxes, goals, gaps }: Pieces,
  margin: Margin,
): void {
  let message: string | undefined;
  const problems: SokobanLevelProblem[] = [];
  function report(problem: SokobanLevelProblem, cause: string): void {
    problems.push(problem);
    message ??= cause;
  }
  function mark(
    reason: SokobanLevelProblem['reason'],
    cells: readonly number[],
    explain: (row: number, column: number) => string,
  ): void {
    for (const cell of cells) problems.push({ reason, ...squareOf(cell, columns, margin) });
    if (cells.length > 0) message ??= explain(Math.floor(cells[0] / columns), cells[0] % columns);
  }

  mark(
    'unknown-character',
    strangers,
    (y, x) => `Unknown character ${quote([...lines[y].slice(x)][0])} at ${place(y, x)}`,
  );
  const needsOne = `A level needs one player, but has ${players.length || 'none'}`;
  if (players.length === 0) report({ reason: 'no-player' }, needsOne);
  if (players.length > 1) mark('several-players', players, () => needsOne);
  if (boxes.length !== goals) {
    report(
      {
        reason: boxes.length > goals ? 'too-many-boxes' : 'too-many-goals',
        boxes: boxes.length,
        goals,
      },
      `${boxes.length} box${boxes.length === 1 ? '' : 'es'} but ${goals} goal${goals === 1 ? '' : 's'}`,
    );
  } else if (goals === 0) {
    report({ reason: 'no-box' }, 'A level needs a box, but has none');
  }
  mark('open-wall', gaps, (y, x) => `The wall is open at ${place(y, x)}`);
  if (message) refuseLevel(message, problems);
}
