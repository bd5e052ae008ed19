// The layout is described in docs/contributing/encodings.md. Shared links depend on it for good.
import { quote } from '../../../checks';
import { GameError } from '../../../errors';
import { readLevel } from '../level';
import { checkAuthored, type SokobanAuthoredLevel } from './authored';
import { checkFileSize, type SokobanCollection } from './collection';

const PREFIX = 'L1.';
const SYMBOLS = '# .$*@+\n';
const LETTERS = 'wfgbBpP-';
const LAYOUT = /^(L1\.([wfgbBpP-]+)\.([lurdLURD]*)\.([\w-]*)\.([\w-]*)\.)([\da-f]{4})$/;
/** The largest prime that fits in four hexadecimal digits. */
const CHECKSUM_MODULUS = 65_521;

function translate(text: string, from: string, to: string): string {
  return Array.from(text, (character) => to[from.indexOf(character)]).join('');
}

function toHex(value: number): string {
  return value.toString(16).padStart(4, '0');
}

function escapeText(text: string): string {
  return text.replace(/[^a-zA-Z\d]/g, (unit) =>
    unit === ' ' ? '-' : `_${toHex(unit.charCodeAt(0))}`,
  );
}

function unescapeText(text: string): string {
  return text.replace(/-|_([\da-f]{4})/g, (_, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : ' ',
  );
}

function checksumOf(text: string): string {
  let sum = 0;
  for (const character of text) sum = (sum * 128 + character.charCodeAt(0)) % CHECKSUM_MODULUS;
  return toHex(sum);
}

function refuse(message: string, cause?: unknown): never {
  throw new GameError('invalid-collection', message, { cause });
}

/**
 * A level as a short string that is safe in a URL. Throws `GameError` for a board that the rules
 * refuse, or a solution that doesn't win it.
 */
export function encodeLevel(level: SokobanAuthoredLevel): string {
  const { board, title, author, solution } = checkAuthored(level);
  // The standard form writes an empty row as "-".
  const rows = translate(readLevel(board).text.replaceAll('-', ' '), SYMBOLS, LETTERS);
  const body = `${PREFIX}${rows}.${solution}.${escapeText(title)}.${escapeText(author)}.`;
  return body + checksumOf(body);
}

/** The string of `encodeLevel`, as a collection of one level. Throws `GameError`. */
export function decodeLevel(text: string): SokobanCollection {
  if (typeof text !== 'string' || !/^\s*L\d+\./.test(text)) {
    refuse(`A level's link starts with "${PREFIX}", but this is ${quote(text)}`);
  }
  checkFileSize(text.length);
  const link = text.trim();
  if (!link.startsWith(PREFIX)) {
    throw new GameError('unknown-format', "The level's link was made by a newer version");
  }
  const [, body, rows, moves, escapedTitle, escapedAuthor, checksum] = LAYOUT.exec(link) ?? [];
  if (!body || checksum !== checksumOf(body)) {
    refuse("The level's link is cut short or has been changed. Copy the whole of it again");
  }
  try {
    const board = readLevel(translate(rows, LETTERS, SYMBOLS)).text;
    const { title, author, solution } = checkAuthored({
      board,
      title: unescapeText(escapedTitle),
      author: unescapeText(escapedAuthor),
      solution: moves,
    });
    const levels = [{ title, author, board, solutions: solution ? [solution] : [] }];
    return { title, author, levels, problems: [] };
  } catch (cause) {
    return refuse(`The link's level can't be played. ${(cause as Error).message}`, cause);
  }
}
