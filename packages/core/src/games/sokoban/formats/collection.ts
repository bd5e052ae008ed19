import { quote } from '../../../checks';
import { GameError } from '../../../errors';
import { MAX_LEVEL_CHARACTERS, readBoard, readRows, spellRows, type Board } from '../level';
import { expandRuns } from '../run-length';
import { expandLurd, MAX_MOVES } from './lurd';
import { createSolutionChecker } from './solution-checker';
import { isSlc, readSlc } from './slc';
import { readSok } from './sok';

/** One playable level of a collection. */
export interface SokobanCollectionLevel {
  /** '' if the file gives none. */
  readonly title: string;
  /** The level's own author, else the collection's, else ''. */
  readonly author: string;
  /** Plain level text, the same however the file spelt it. */
  readonly board: string;
  /** The file's move lists that win this level, as plain LURD. */
  readonly solutions: readonly string[];
}

/** Something in a collection that had to be left out. */
export interface SokobanCollectionProblem {
  /** The line of the file where the level starts, counting from 1. */
  readonly line: number;
  /** Which level it is, and the cause. */
  readonly message: string;
}

/** The contents of a level file. */
export interface SokobanCollection {
  /** '' if the file gives none. */
  readonly title: string;
  /** '' if the file gives none. */
  readonly author: string;
  /** The playable levels, in the file's order; at least one. */
  readonly levels: readonly SokobanCollectionLevel[];
  /** The levels that can't be played. */
  readonly problems: readonly SokobanCollectionProblem[];
}

/** How to read a level file. */
export interface SokobanCollectionOptions {
  /**
   * For an editor: a board that can't be played is among the `levels` too, so `problems` holds only
   * those that are too large.
   */
  readonly keepUnplayable?: boolean;
}

/** What is left of the work that one file may cause. */
interface Allowance {
  squares: number;
  moves: number;
}

export const MAX_COLLECTION_BYTES = 4_194_304;
// Run-length encoding and ragged rows let a small file stand for gigabytes, so what a file may
// unfold to is bounded by its own size.
const FREE_SQUARES = 1_000_000;
const SQUARES_PER_CHARACTER = 8;
const FREE_MOVES = 2 * MAX_MOVES;
const MOVES_PER_CHARACTER = 4;
const MAX_BAD_LEVELS = 10_000;
const DOS_END_OF_FILE = '\x1a';

function refuse(cause: string): never {
  throw new GameError('invalid-collection', cause);
}

export function checkFileSize(length: number): void {
  if (length > MAX_COLLECTION_BYTES)
    throw new GameError('too-large', 'A collection is at most 4 MB');
}

function explainNoBoard(text: string): string {
  if (text.includes('\0'))
    return 'This is not a text file, or is UTF-16 with no byte-order mark. Unpack it, or save it as UTF-8';
  const wall = /^[ \t]{0,256}([^-\s#=_*:;~./])\1{3,256}[ \t]{0,256}\r?\n[ \t]{0,256}\1/m.exec(text);
  return wall
    ? `No level found: the boards seem to use another alphabet, with ${quote(wall[1])} for walls. Use # wall, @ player, $ box, . goal`
    : 'No level found: expected boards drawn with # @ $ . (XSB, TXT or .sok) or an SLC file';
}

function refuseSquares(): never {
  throw new GameError('too-large', "The boards add up to too many squares for the file's size");
}

/** Takes the board's squares from the allowance, whether or not it turns out playable. */
function tryBoard(text: string, allowance: Allowance): Board | GameError {
  try {
    const { rows, margin } = readRows(text);
    allowance.squares -= rows.length * Math.max(0, ...rows.map((row) => row.length));
    return readBoard(rows, margin);
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
}

/** Adds the lists that win to `winners`. Undefined once the file's allowance of moves has run out. */
function findSolutions(
  board: Board,
  moveLists: readonly string[],
  allowance: Allowance,
  winners: Set<string>,
): string[] | undefined {
  if (moveLists.length === 0) return [];
  const playToWin = createSolutionChecker(board);
  const solutions: string[] = [];
  for (const list of moveLists) {
    if (allowance.moves <= 0) return undefined;
    const letters = expandLurd(list);
    allowance.moves -= letters?.length ?? MAX_MOVES;
    const solution = letters && playToWin(letters);
    if (!solution) continue;
    solutions.push(solution);
    winners.add(list);
  }
  return solutions;
}

/** `parseCollection` for text. */
export function readCollection(
  source: string,
  options?: SokobanCollectionOptions,
): SokobanCollection {
  if (typeof source !== 'string')
    refuse(`A collection must be text or bytes, not ${quote(source)}`);
  checkFileSize(source.length);
  const text = source.endsWith(DOS_END_OF_FILE) ? source.slice(0, -1) : source;
  const { title, author, levels: drafts } = isSlc(text) ? readSlc(text) : readSok(text);
  if (drafts.length === 0) refuse(explainNoBoard(text));

  const allowance = {
    squares: FREE_SQUARES + SQUARES_PER_CHARACTER * text.length,
    moves: FREE_MOVES + MOVES_PER_CHARACTER * text.length,
  };
  let unfolded = 0;
  for (const draft of drafts) {
    unfolded += expandRuns(draft.text, MAX_LEVEL_CHARACTERS)?.length ?? 0;
    if (unfolded > allowance.squares) refuseSquares();
  }

  const levels: SokobanCollectionLevel[] = [];
  const problems: SokobanCollectionProblem[] = [];
  const winners = new Set<string>();
  let isAllTooLarge = true;
  let badLevels = 0;
  drafts.forEach((draft, index) => {
    const { line } = draft;
    const report = (cause: string): void => {
      problems.push({ line, message: `Level ${index + 1}, line ${line}: ${cause}` });
    };
    const credit = { title: draft.title, author: draft.author || author };
    const board = tryBoard(draft.text, allowance);
    if (allowance.squares < 0) refuseSquares();
    if (board instanceof GameError) {
      isAllTooLarge &&= board.code === 'too-large';
      if (options?.keepUnplayable && board.code === 'invalid-level') {
        levels.push({ ...credit, board: spellRows(readRows(draft.text).rows), solutions: [] });
      } else {
        report(board.message);
      }
      if (++badLevels > MAX_BAD_LEVELS)
        refuse(`Over 10,000 bad levels. ${problems[0]?.message ?? board.message}`);
      return;
    }
    const solutions = findSolutions(board, draft.moveLists, allowance, winners);
    if (!solutions) report('Its solutions are left out, since the file holds too many moves');
    levels.push({
      title: draft.isTitleInDoubt && winners.has(draft.title) ? '' : draft.title,
      author: credit.author,
      board: board.text,
      solutions: solutions ?? [],
    });
  });
  if (levels.length === 0) {
    const code = isAllTooLarge ? 'too-large' : 'invalid-collection';
    throw new GameError(code, `No playable level. ${problems[0].message}`);
  }
  return { title, author, levels, problems };
}
