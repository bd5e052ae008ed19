import type { Credit, Draft, DraftLevel } from './draft';
import { findLayout } from './layout';

const PROPERTY =
  /^(title|collection|set|authors?|copyright|comment|description|notes?|date[a-z ]{0,20}|id|e-?mail|web ?site|homepage|url|licen[cs]e|difficulty|time|solver|optimizer|optimality|solution|moves|pushes)\s*:/i;
const MOVES_LABEL = /^(?:best )?(?:solution|moves|lurd)[^:]{0,60}:/i;
const MOVES_HEADING = /^(?:best )?(?:solution|snapshot|saved? ?game|moves|lurd)\b/i;
const NUMBERED = /^(?:;|(?:level|puzzle)\s*[:#]?\s*\d)/i;
const MAX_GUESSED_TITLE_LENGTH = 80;
const MAX_MOVE_LIKE_TITLE_LENGTH = 16;

/** A line less its comment sign. Blank if it only draws a rule. */
function wording(line: string): string {
  return /^[-\s;=_*~#]*$/.test(line) ? '' : line.replace(/^(?:;+|\/\/|#+\s)\s*/, '');
}

function findProperty(lines: readonly string[], ...keys: string[]): string {
  for (const key of keys) {
    for (const written of lines) {
      if (!written.includes(':')) continue;
      const line = wording(written);
      const match = PROPERTY.exec(line);
      const value = match?.[1].toLowerCase() === key && line.slice(match[0].length).trim();
      if (value) return value;
    }
  }
  return '';
}

function isMoves(line: string): boolean {
  return /^[lurd\d\s()*[\]{}]+$/i.test(line) && /[lurd]/i.test(line);
}

function findMoveLists(lines: readonly string[]): string[] {
  const lists: string[] = [];
  let isOpen = false;
  for (const line of lines.map(wording)) {
    const moves = line.replace(MOVES_LABEL, '');
    const isMoveLine = isMoves(moves);
    if (isMoveLine && isOpen && moves === line) lists[lists.length - 1] += moves;
    else if (isMoveLine) lists.push(moves);
    isOpen = isMoveLine;
  }
  return lists;
}

/** Where the last run of text lines starts and ends. */
function findLastParagraph(lines: readonly string[]): [start: number, end: number] {
  let end = lines.length;
  while (end > 0 && !wording(lines[end - 1])) end--;
  let start = end;
  while (start > 0 && wording(lines[start - 1])) start--;
  return [start, end];
}

/** "Dull" is spelt with moves, but can only be a name. "R2D2" could be either. */
function mayBeMoves(text: string): boolean {
  return isMoves(text) && !/^[A-Z][a-z]{2,5}(?: \d+)?$/.test(text);
}

function asTitle(line: string): string {
  const text = wording(line);
  const isMoveList = mayBeMoves(text) && text.length > MAX_MOVE_LIKE_TITLE_LENGTH;
  return PROPERTY.test(text) || isMoveList ? '' : text.replace(/^level\s*:\s*/i, '');
}

/** Whether a line hangs from the board above, or follows a heading that has no moves yet. */
function standsAsSolution(gap: readonly string[], index: number): boolean {
  if (index === 0) return gap.length > 1;
  const [, end] = findLastParagraph(gap.slice(0, index));
  const above = wording(gap[end - 1] ?? '');
  return MOVES_HEADING.test(above) && findMoveLists([above]).length === 0;
}

/** Takes the title line of the board that follows `gap` out of it. */
function takeTitleLine(gap: string[], isHeader: boolean): string {
  const [start, end] = findLastParagraph(gap);
  if (start === end) return '';
  // A number often has a nickname or a remark below it.
  const isNumberFirst = (isHeader || start > 0) && /^(?:;|level|puzzle)\s*\d/i.test(gap[start]);
  const index = isNumberFirst ? start : end - 1;
  const endsNotes = !isHeader && start === 0 && end < gap.length;
  const isNumberLast = NUMBERED.test(gap[index]) && !endsNotes && /\d/.test(gap[index]);
  const title = index === start || isNumberLast ? asTitle(gap[index]) : '';
  // What may be moves stays in the gap, to be tried on the board above.
  if (!isHeader && mayBeMoves(wording(gap[index])))
    return standsAsSolution(gap, index) ? '' : title;
  if (title) gap[index] = '';
  return title;
}

/** Whether, against the specification, every `Title:` stands above its board. */
function hasCreditsAbove(gaps: readonly string[][]): boolean {
  return (
    gaps.length > 2 &&
    gaps.every((gap, index) =>
      index === gaps.length - 1
        ? !findProperty(gap, 'title')
        : findProperty(gap.slice(findLastParagraph(gap)[0]), 'title'),
    )
  );
}

/** Whether every board has a `;` line right below it that can only be its own. */
function hasTitlesBelow(gaps: readonly string[][]): boolean {
  return gaps.slice(1).every(([first = '', second]) => first.startsWith(';') && !second);
}

function readCredit(notes: readonly string[]): Credit {
  const title = findProperty(notes, 'title');
  // An author named below a move list made the moves, unless the level's title is there too.
  const firstMoves = notes.findIndex(isMoves);
  const aboveMoves = firstMoves < 0 ? notes : notes.slice(0, firstMoves);
  const own = findProperty(aboveMoves, 'title') === title ? aboveMoves : notes;
  return { title, author: findProperty(own, 'author', 'authors') };
}

function readHeader(header: readonly string[]): Credit {
  const first = header.findIndex(wording);
  const standsAlone = first >= 0 && !wording(header[first + 1] ?? '');
  const heading = standsAlone ? asTitle(header[first]) : '';
  return {
    title:
      findProperty(header, 'collection', 'title', 'set') ||
      (heading.length <= MAX_GUESSED_TITLE_LENGTH ? heading : ''),
    author: findProperty(header, 'author', 'authors', 'copyright'),
  };
}

/** Reads XSB, TXT and .sok, which are one format with more or less text around the boards. */
export function readSok(text: string): Draft {
  const { boards, gaps } = findLayout(text);
  const creditsAbove = hasCreditsAbove(gaps);
  const titlesBelow = hasTitlesBelow(gaps);
  // What is taken for the board below must be gone before the rest is read for the board above.
  const headings = boards.map((_, index): Credit => {
    const gap = gaps[index];
    if (creditsAbove) return readCredit(gap.splice(findLastParagraph(gap)[0]));
    const title = titlesBelow ? asTitle(gaps[index + 1][0]) : takeTitleLine(gap, index === 0);
    return { title, author: '' };
  });
  const levels = boards.map((board, index): DraftLevel => {
    const notes = gaps[index + 1];
    const { title, author } = readCredit(notes);
    return {
      line: board.line,
      text: board.text,
      title: title || headings[index].title,
      author: author || headings[index].author,
      moveLists: findMoveLists(notes),
      isTitleInDoubt: !title && !creditsAbove && mayBeMoves(headings[index].title),
    };
  });
  return { ...readHeader(gaps[0]), levels };
}
