import { isRecord, refuseOption } from '../../../checks';
import { GameError } from '../../../errors';
import { readLevel, type SokobanLevel } from '../level';
import { parseLurd } from './lurd';
import { createSolutionChecker } from './solution-checker';

/** One level, as its author hands it on. */
export interface SokobanAuthoredLevel {
  /** The board, in any spelling. */
  readonly board: SokobanLevel;
  /** Any text, up to 1,000 characters. */
  readonly title?: string;
  /** Any text, up to 1,000 characters. */
  readonly author?: string;
  /** Moves that win the board, as LURD. */
  readonly solution?: string;
}

const MAX_CREDIT_LENGTH = 1000;

function checkCredit(name: string, text: unknown): string {
  return typeof text === 'string' && text.length <= MAX_CREDIT_LENGTH
    ? text
    : refuseOption(name, `text of up to ${MAX_CREDIT_LENGTH} characters`, text);
}

/** Plain LURD up to the win, with capitals for pushes. */
function checkSolution(board: SokobanLevel, solution: string): string {
  const letters = parseLurd(solution).map(({ direction }) => direction[0]);
  const played = createSolutionChecker(readLevel(board))(letters.join(''));
  if (!played) throw new GameError('invalid-action', 'The solution does not win the level');
  return played;
}

/** Checks all but the board, and gives '' for what is unset. Throws `GameError`. */
export function checkAuthored(level: SokobanAuthoredLevel): Required<SokobanAuthoredLevel> {
  if (!isRecord(level as unknown)) refuseOption('The level', 'an object with a board', level);
  const { board, title, author, solution } = level;
  return {
    board,
    title: checkCredit('title', title ?? ''),
    author: checkCredit('author', author ?? ''),
    solution: solution ? checkSolution(board, solution) : '',
  };
}
