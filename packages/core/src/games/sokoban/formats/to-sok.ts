import { readRows, spellRows } from '../level';
import { checkAuthored, type SokobanAuthoredLevel } from './authored';

function writeProperty(name: string, text: string): string {
  const line = text.replace(/[^\S ]+/g, ' ').trim();
  return line && `${name}: ${line}\n`;
}

/**
 * A level as the text of a .sok file. The board may be a draft that can't be played yet. A title or
 * an author has one line there, so its line breaks become spaces. Throws `GameError`.
 */
export function toSok(level: SokobanAuthoredLevel): string {
  const { board, title, author, solution } = checkAuthored(level);
  const { rows } = readRows(board);
  // Readers take a first or last line with no wall for a note, but never a part of one line.
  const isWalled = rows.at(0)?.includes('#') && rows.at(-1)?.includes('#');
  const text = isWalled
    ? spellRows(rows)
    : spellRows(rows).replaceAll(' ', '-').replaceAll('\n', '|');
  const credit = writeProperty('Title', title) + writeProperty('Author', author);
  // A reader must guess the encoding of bytes with no mark, and a short file gives it few clues.
  const byteOrderMark = /[^ -~\n]/.test(credit) ? '\ufeff\n' : '';
  return `${byteOrderMark}${text}\n${credit}${solution && `\nSolution\n${solution}\n`}`;
}
