import fc from 'fast-check';
import { expect, test } from 'vitest';
import LINKS from '../../../../test/fixtures/level-links.json';
import { check, refusalOf } from '../../../../test/support';
import { decodeLevel, encodeLevel } from '..';

const board = '######\n#@ $.#\n######';
const LINK = encodeLevel({ board, title: 'Two steps', author: 'Zoë', solution: 'rR' });

test.each(LINKS)('the stored link $link opens, and is written the same', ({ link, level }) => {
  const { board, title = '', author = '', solution } = level;
  expect(decodeLevel(link)).toEqual({
    title,
    author,
    levels: [{ title, author, board, solutions: solution ? [solution] : [] }],
    problems: [],
  });
  expect(encodeLevel(level)).toBe(link);
});

test('any title and author come back as they were, from characters that a URL leaves alone', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a\r\n# b', '<b>_0041-.</b>', '\ud800'),
  );
  const property = fc.property(text, text, (title, author) => {
    const link = encodeLevel({ board, title, author });
    expect(link).toMatch(/^L1\.[\w.-]+\w$/);
    expect(decodeLevel(` ${link}\n`).levels).toMatchObject([{ title, author }]);
  });
  check(property, 200);
});

test('a 10×10 level with 100 moves, a title and an author takes under 260 characters', () => {
  const level = {
    board: '10#|#@-$.4-#|7(#8-#|)10#',
    title: 'The long way round',
    author: 'Class 5b',
    solution: `${'du'.repeat(49)}rR`,
  };
  expect(encodeLevel(level).length).toBeLessThan(260);
});

test('a link that is cut short, or has any one character changed, says so', () => {
  for (let at = 'L1.'.length; at < LINK.length; at++) {
    const changed = [...'fwrR-0'].map((other) => LINK.slice(0, at) + other + LINK.slice(at + 1));
    for (const text of [LINK.slice(0, at), ...changed].filter((text) => text !== LINK)) {
      expect(refusalOf(() => decodeLevel(text)).message).toContain('cut short or has been changed');
    }
  }
});

/** Ends a link as its documented layout says. */
const sealed = (body) =>
  body +
  [...body]
    .reduce((sum, letter) => (sum * 128 + letter.charCodeAt(0)) % 65_521, 0)
    .toString(16)
    .padStart(4, '0');

test.each([
  ['a missing parameter', null, 'invalid-collection', 'starts with "L1.", but this is null'],
  ['a replay', 'G1.AAAA', 'invalid-collection', 'starts with "L1."'],
  ['a later format', 'L2.anything', 'unknown-format', 'newer version'],
  ['a huge text', 'L1.'.padEnd(5e6, 'w'), 'too-large', '4 MB'],
  ['an open board', sealed('L1.pbg....'), 'invalid-collection', 'wall is open'],
  ['a false par', sealed('L1.wwwwww-wpfbgw-wwwwww.R...'), 'invalid-collection', 'does not win'],
])('%s is refused', (_, text, code, message) => {
  expect(refusalOf(() => decodeLevel(text))).toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
});

test.each([
  ['invalid-level', { board: '#@$#' }],
  ['invalid-action', { board, solution: 'r' }],
  ['invalid-option', { board, title: 'x'.repeat(1001) }],
  ['invalid-option', board],
])('what would not open again is not written: %s', (code, level) => {
  expect(refusalOf(() => encodeLevel(level)).code).toBe(code);
});
