import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameError } from '../../errors';
import { readLevel } from './level';

const BOARD = ['  ####', '###  #', '#@$ .#', '# *  #', '######'].join('\n');
const eachRow = (change) => BOARD.split('\n').map(change).join('\n');
const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('readLevel', () => {
  it.each([
    ['CRLF', BOARD.replaceAll('\n', '\r\n')],
    ['CR', BOARD.replaceAll('\n', '\r')],
    ['a byte-order mark', `\ufeff${BOARD}`],
    ['non-breaking spaces', BOARD.replaceAll(' ', '\xa0')],
    ['trailing spaces', eachRow((row) => `${row}  \t`)],
    ['an indented template literal', `\n${eachRow((row) => `      ${row}`)}\n    `],
    ['tabs for indentation', eachRow((row) => `\t\t${row}`)],
    ['tabs mixed with spaces', eachRow((row, y) => (y % 2 ? '\t' : '        ') + row)],
    ['email quotes', eachRow((row) => `> > ${row}`)],
    ['dashes for floor', BOARD.replaceAll(' ', '-')],
    ['underscores for floor', BOARD.replaceAll(' ', '_')],
    ['letters for pieces', BOARD.replace('@$', 'pb').replace('*', 'B')],
    ['run-length encoding', '2-4#|3#2-#|#@$-.#|#-*2-#|2(3(#))|'],
    ['a bar at the end of each line', eachRow((row) => `${row}|`)],
  ])('gives the one spelling from %s', (_, text) => {
    expect(readLevel(text).text).toBe(BOARD);
  });

  it('reads a grid of numbers', () => {
    const wall = [1, 1, 1, 1, 1];
    expect(readLevel([wall, [1, 4, 2, 3, 1], wall]).text).toBe('#####\n#@$.#\n#####');
  });

  it('keeps decoration outside the walls, and an empty row above it', () => {
    const board = readLevel('#####\n#@$.#\n#####\n___\n  *');
    expect(board.text).toBe('#####\n#@$.#\n#####\n-\n  *');
    expect(board.squares.slice(20)).toEqual(['outside', 'outside', 'goal', 'outside', 'outside']);
  });

  it('accepts walls that touch only at corners', () => {
    expect(readLevel(' ###\n#@$.#\n ###').boxes).toEqual([7]);
  });

  it.each([
    ['#####\n#@$.#\n##x##', 'Unknown character "x" at row 3, column 3'],
    ['#####\n#@$.#\n#####7', 'Unknown character "7" at row 3, column 6'],
    ['5#|#@$.#|(5#', 'Unknown character "("'],
    ['#####\n# $.#\n#####', 'one player, but has none'],
    ['######\n#@$.@#\n######', 'one player, but has 2'],
    ['######\n#@$$.#\n######', '2 boxes but 1 goal'],
    ['###\n#@#\n###', 'needs a box'],
    ['#####\n#@$.#\n## ##', 'open at row 3, column 3'],
    ['#####\n#@$.#\n##*##', 'open at row 3, column 3'],
    ['', 'one player'],
    [[[1, 5]], '5 at row 1, column 2'],
    [[[1], 'row'], 'Row 2 is not an array'],
  ])('refuses %j, naming the cause', (level, message) => {
    expect(() => readLevel(level)).toThrow(refusal('invalid-level', message));
  });

  it('accepts the largest board', () => {
    expect(readLevel('256#|#@$.251-#|253(#254-#|)256#')).toMatchObject({ rows: 256, columns: 256 });
  });

  it.each([
    ['a wide row', '#'.repeat(257)],
    ['many rows', '#\n'.repeat(130_000)],
    ['long text', ' '.repeat(1_000_000)],
    ['a huge count', `${'9'.repeat(400)}#`],
    ['nested counts', '99(99(99(99(99(#)))))'],
    ['a tall grid', new Array(2 ** 30)],
    ['a wide grid', [new Array(2 ** 30)]],
  ])('refuses %s as too large', (_, level) => {
    expect(() => readLevel(level)).toThrow(refusal('too-large', '256×256'));
  });

  it('either refuses any text with a GameError, or reads its own spelling back unchanged', () => {
    const noise = fc.string({ unit: fc.constantFrom(...'#*  -_|\n\r\t>2()'), maxLength: 8 });
    let accepted = 0;
    const property = fc.property(noise, noise, (before, after) => {
      let board;
      try {
        board = readLevel(`${before}\n${BOARD}\n${after}`);
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
        return;
      }
      accepted++;
      expect(readLevel(board.text)).toEqual(board);
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(accepted).toBeGreaterThan(100);
  });
});
