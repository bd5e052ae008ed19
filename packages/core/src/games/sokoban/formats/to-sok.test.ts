import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check } from '../../../../test/support';
import { parseCollection, toSok } from '..';

const board = '######\n#@ $.#\n######';

test('a level is written as other programs expect it', () => {
  expect(toSok({ board, title: 'Two steps', author: 'Kim', solution: '2r' })).toBe(
    `${board}\nTitle: Two steps\nAuthor: Kim\n\nSolution\nrR\n`,
  );
});

test('a board, a title, an author and a solution are read back the same', () => {
  const boards = fc.constantFrom(board, `  *\n-\n${board}`, `${board}\n-\n#`, `${board}\n *`);
  const tricky = [
    '',
    '#####',
    '#@$.#',
    'rR',
    '<L>#</L>',
    '; 1',
    ':: x',
    'Comment-End:',
    'Author: x',
    '> 推箱子 📦',
  ];
  const text = fc.oneof(
    fc.constantFrom(...tricky),
    fc.string().map((text) => text.trim()),
  );
  const property = fc.property(
    boards,
    text,
    text,
    fc.constantFrom('', 'rR'),
    (board, title, author, solution) => {
      expect(parseCollection(toSok({ board, title, author, solution })).levels).toEqual([
        { board, title, author, solutions: solution ? [solution] : [] },
      ]);
    },
  );
  check(property, 500);
});

test('a title with one accent is read back from bytes too', () => {
  const title = 'The café at the end of the road';
  expect(parseCollection(Buffer.from(toSok({ board, title }))).levels[0].title).toBe(title);
});

test('a title of several lines becomes one line, and adds no level', () => {
  const { levels } = parseCollection(toSok({ board, title: `One\r\n\n${board}\n` }));
  expect(levels).toMatchObject([{ title: 'One ###### #@ $.# ######', board }]);
});

test('an editor gets a draft back, and only a board that is too large is left out', () => {
  const draft = '## ###\n#  $$#\n######';
  const file = `${toSok({ board: draft, title: 'Draft' })}\n999#|#@$.#|999#\n`;
  expect(parseCollection(file, { keepUnplayable: true })).toMatchObject({
    levels: [{ title: 'Draft', board: draft, solutions: [] }],
    problems: [{ message: 'Level 2, line 6: A level is at most 256×256 squares' }],
  });
  expect(() => parseCollection(file)).toThrow('No playable level');
});
