import { GameError } from '../../../errors';
import { splitLines } from '../level';

/** A text file cut into boards and the text around them. */
export interface Layout {
  readonly boards: { readonly line: number; readonly text: string }[];
  /** The trimmed lines before each board, and then those after the last. Blank runs are cut short. */
  readonly gaps: string[][];
}

/** `inner` is part of a board only between two rows: bare floor, or a row with words in it. */
type LineKind = 'row' | 'inner' | 'text';

/** More than 4 MB of playable levels can be. Broken ones are shorter, and would fill the heap. */
const MAX_BOARDS = 400_000;

const ONLY_SYMBOLS = /^[-_\s#@+$*.pPbB\d()|]+$/;
const STARTS_SOLID = /^[-_\s\d(|]*[#*B]/;
const PIECE = /[@+$.pPb]/;

function endsSolid(line: string): boolean {
  let index = line.length - 1;
  while (index > 0 && '-_ )|'.includes(line[index])) index--;
  return '#*B'.includes(line[index]);
}

/** Damaged rows count as rows, so that their level is reported whole and not read in halves. */
function classify(line: string): LineKind {
  if (!line) return 'text';
  const startsSolid = STARTS_SOLID.test(line);
  const hasWall = line.includes('#');
  if (ONLY_SYMBOLS.test(line)) {
    // "#12" and "#50 (3)" are titles, where "3#" is a row and "3-|" an empty one.
    if (/\d/.test(line) && !endsSolid(line)) return /^#?[\s\d().]+$/.test(line) ? 'text' : 'inner';
    return hasWall || (startsSolid && endsSolid(line) && line.includes('*')) ? 'row' : 'inner';
  }
  if (startsSolid && hasWall && endsSolid(line)) return /[a-z]{2}/i.test(line) ? 'inner' : 'row';
  const isMostlySymbols = line.replace(/[-_\s#@+$*.]+/g, '').length <= 1 && !line.startsWith(';');
  return hasWall && (isMostlySymbols || (startsSolid && /[$@]|##|#.*#/.test(line)))
    ? 'inner'
    : 'text';
}

/** Tells a board, however broken, from a rule or a banner drawn with the same characters. */
function isBoard(lines: readonly string[]): boolean {
  const drawn = lines.filter((line) => line.includes('$') || !/[a-z]{3}/i.test(line));
  const walled = drawn.filter((line) => line.includes('#')).length;
  const text = drawn.join('');
  // One line with large or nested counts may stand for any number of rows.
  if (walled >= 3 || (walled > 0 && /\d{3}[#(]|\d\(\d+\(/.test(text))) return true;
  return walled === 2 || text.includes('|') ? PIECE.test(text) : walled === 1 && /[@$]/.test(text);
}

/** Blanks each `Comment:` block, whose text may look like anything. */
function blankComments(lines: string[]): void {
  let start = -1;
  lines.forEach((line, index) => {
    if (/^comment[-_ ]?end\s*(?::|$)/i.test(line)) {
      lines.fill('', start < 0 ? index : start, index + 1);
      start = -1;
    } else if (/^comment\s*:/i.test(line)) {
      start = index;
    }
  });
}

function findLastRow(lines: readonly string[], first: number): number {
  let last = first;
  for (let next = first + 1; next < lines.length; next++) {
    const kind = classify(lines[next]);
    if (kind === 'text') break;
    if (kind === 'row') last = next;
  }
  return last;
}

export function findLayout(text: string): Layout {
  const indented = splitLines(text);
  const lines = indented.map((line) => line.trim().replace(/[^\S ]/g, ' '));
  blankComments(lines);
  const layout: Layout = { boards: [], gaps: [] };
  let gap: string[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    if (classify(line) !== 'row') {
      const isRepeatedBlank = !line && gap.at(-1) === '';
      if (!isRepeatedBlank && !line.startsWith('::')) gap.push(line);
      continue;
    }
    const last = findLastRow(lines, index);
    const rows = indented.slice(index, last + 1);
    if (isBoard(rows)) {
      if (layout.boards.length === MAX_BOARDS)
        throw new GameError('too-large', 'A collection is at most 400,000 levels');
      layout.boards.push({ line: index + 1, text: rows.join('\n') });
      // A copy has no spare room, which over a million gaps would be most of the memory.
      layout.gaps.push(gap.slice());
      gap = [];
    } else {
      gap.push('');
    }
    index = last;
  }
  layout.gaps.push(gap);
  return layout;
}
