import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GameError } from '../../../errors';
import { parseCollection } from './file';

const A = '#####\n#@$.#\n#####';
const B = ' #####\n##@  #\n# $ .#\n######';
const C = '######\n#.$ @#\n######';

const SOK = `:: Not shown
Collection: Café
Author: Zoë

First

${A}

Solution
r

Second
${B}
Title: <b>Named</b>
Author: René
Comment:
${C}
Title: Not this
Comment-End:

; 3 'Last'

${C}
`;

const rowsOf = (board) => board.replace(/.+/g, (row) => `<L>${row}</L>`);
const SLC = `<?xml version="1.0"?>
<!DOCTYPE SokobanLevels [ <!ENTITY big "<Level><L>#</L></Level>"> ]>
<SokobanLevels>
<Title>Salt &amp; <![CDATA[<pepper>]]> &big;</Title>
<!-- <Level Id="gone"><L>#</L></Level> -->
<LevelCollection Copyright="Zo&#235;">
<Level Id='a > b'>${rowsOf(A)}<L/><L></L></Level>
<Level Copyright="Ren&#xE9;" Id="2">
${rowsOf(B)}
</Level>
</LevelCollection>
</SokobanLevels>`;

const titles = (text) => parseCollection(text).levels.map(({ title }) => title);
const boards = (text) => parseCollection(text).levels.map(({ board }) => board);
const solutions = (notes) => parseCollection(`${B}\n${notes}`).levels[0].solutions;
const refusal = (code, message) =>
  expect.objectContaining({ code, message: expect.stringContaining(message) });

describe('text files', () => {
  it('gives titles, authors, boards and solutions', () => {
    expect(parseCollection(SOK)).toEqual({
      title: 'Café',
      author: 'Zoë',
      levels: [
        { title: 'First', author: 'Zoë', board: A, solutions: ['R'] },
        { title: '<b>Named</b>', author: 'René', board: B, solutions: [] },
        { title: "3 'Last'", author: 'Zoë', board: C, solutions: [] },
      ],
      problems: [],
    });
  });

  it.each([
    ['none', `${A}\n\n${C}`, ['', '']],
    ['no blank lines', `One\n${A}\nTwo\n${C}`, ['One', 'Two']],
    ['numbers with a sign', `#1\n${A}\n#2 (3)\n${C}`, ['#1', '#2 (3)']],
    ['comments with a sign', `# One\n${A}\n# Two\n${C}`, ['One', 'Two']],
    ['a remark below the number', `; 1\n; easy\n${A}\n\n; 2\n; hard\n${C}`, ['1', '2']],
    ['a label', `Level: One\n\n${A}\n\nLevel: Two\n\n${C}`, ['One', 'Two']],
    ['Title: above each board', `Title: One\n${A}\n\nTitle: Two\n${C}`, ['One', 'Two']],
    ['a comment below each board', `${A}\n; One\n\n${C}\n; Two\n`, ['One', 'Two']],
    ['notes that are no title', `${A}\nAuthor: Zoë\n\n${C}`, ['', '']],
    ['a name spelt with moves', `${A}\n\nrrll\n\n${B}\n\nDull\n${C}`, ['', '', 'Dull']],
    ['rules between levels', `One\n${A}\n\n*****\n\nTwo\n-----\n${C}\n\n#####`, ['One', 'Two']],
  ])('finds titles with %s', (_, text, expected) => {
    expect(titles(text)).toEqual(expected);
    expect(parseCollection(text).problems).toEqual([]);
  });

  it.each([
    ['above the first board', `R2D2\n\n${A}\n\nTwo\n\n${C}`, ['R2D2', 'Two']],
    ['between blank lines', `${C}\n\nR2D2\n\n${A}`, ['', 'R2D2']],
    ['right above its board', `${C}\n\nLURD\n${A}`, ['', 'LURD']],
    ['with no blank lines', `One\n${C}\nR2D2\n${A}`, ['One', 'R2D2']],
    ['as a comment', `${C}\n\n; 3D\n\n${A}`, ['', '3D']],
    ['after a solution', `${C}\n\nSolution\nlL\n\nR2D2\n\n${A}`, ['', 'R2D2']],
    ['after a solution on one line', `${C}\nSolution: lL\n\nR2D2\n\n${A}`, ['', 'R2D2']],
    ['as a comment below each board', `${C}\n; R2D2\n\n${A}\n; Two\n`, ['R2D2', 'Two']],
  ])('keeps a title that looks like moves %s', (_, text, expected) => {
    expect(titles(text)).toEqual(expected);
  });

  it('keeps a collection title that looks like moves', () => {
    expect(parseCollection(`R2D2\n\nOne\n\n${A}`).title).toBe('R2D2');
  });

  it.each([
    ['win the board above', `${C}\n\nlL\n\n${A}`, ['lL']],
    ['win, with no blank lines', `${C}\n2l\n${A}`, ['lL']],
    ['win, in a comment below each board', `${C}\n; lL\n\n${A}\n; R\n`, ['lL']],
    ['hang from the board above', `${C}\nlr\n\n${A}`, []],
    ['follow a label', `${C}\n\nSolution\nR2D2\n\n${A}`, []],
    ['follow a label and a blank line', `${C}\n\nSaved game 2:\n\nlr\n\n${A}`, []],
    ['are too many for a name', `${C}\n\n${'lr'.repeat(9)}\n\n${A}`, []],
  ])('takes no title from moves that %s', (_, text, solutions) => {
    expect(parseCollection(text).levels).toMatchObject([{ title: '', solutions }, { title: '' }]);
  });

  it('takes a lone first line and a copyright for the collection', () => {
    expect(parseCollection(`; Set\n\n; Copyright: Zoë\n;\n; 1\n\n${A}`)).toMatchObject({
      title: 'Set',
      author: 'Zoë',
      levels: [{ title: '1' }],
    });
  });

  it('does not take a banner for a level', () => {
    const banner = '###########\n# My set. #\n###########';
    expect(parseCollection(`${banner}\n\n${A}`)).toMatchObject({ levels: [{}], problems: [] });
  });

  it('keeps empty rows and rows without walls inside a board, but not after it', () => {
    expect(boards(`* *\n-\n${A}\n----`)).toEqual([`* *\n-\n${A}`]);
  });

  it('reads run-length encoded boards', () => {
    expect(boards('One\n5#|#pb.#|5#\nTwo\n6#\n#.$-@#|\n2(3#)')).toEqual([A, C]);
  });

  it('does not lose levels to a comment that is never closed', () => {
    expect(boards(`${A}\nComment:\nopen\n\n${C}\nComment:\nshut\nComment-End:`)).toEqual([A, C]);
  });
});

describe('stored solutions', () => {
  it('joins wrapped lines, expands counts and marks pushes from the board', () => {
    const level = '#16#\n#@$12-.#\n#16#\nSolution\nr1\n2r';
    expect(parseCollection(level).levels[0].solutions).toEqual(['R'.repeat(13)]);
  });

  it('keeps only lists that win, cut at the win', () => {
    const level = `${C}\nSaved\nl\n\nBlocked\null\n\nReverse\n[]ll\n\nUndone\nl*l\n\nSolution: llrr`;
    expect(parseCollection(level).levels[0].solutions).toEqual(['lL']);
    expect(solutions('Solution\nD')).toEqual([]);
  });

  it("does not credit a level to a solution's author", () => {
    expect(parseCollection(`${A}\n\nSolution\nR\nAuthor: Zoë`).levels[0].author).toBe('');
  });

  it('keeps the level when its lists unfold to too many moves', () => {
    const { levels, problems } = parseCollection(`${A}\n${'\n9999999r\n'.repeat(20)}`);
    expect(levels).toHaveLength(1);
    expect(problems[0].message).toContain('too many moves');
  });
});

describe('SLC', () => {
  it('reads entities, CDATA and both quotes, and never expands a DOCTYPE', () => {
    expect(parseCollection(SLC)).toEqual({
      title: 'Salt & <pepper> &big;',
      author: 'Zoë',
      levels: [
        { title: 'a > b', author: 'Zoë', board: A, solutions: [] },
        { title: '2', author: 'René', board: B, solutions: [] },
      ],
      problems: [],
    });
  });

  it('reports the level in which a file breaks off', () => {
    const { levels, problems } = parseCollection(SLC.slice(0, SLC.indexOf('<L>######')));
    expect(levels).toHaveLength(1);
    expect(problems).toEqual([{ line: 10, message: expect.stringContaining('wall is open') }]);
  });
});

describe.each([
  ['.sok', SOK],
  ['SLC', SLC],
])('the same %s file', (_, text) => {
  const utf16 = (source) => Buffer.from(source, 'utf16le');
  it.each([
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with trailing spaces', text.replaceAll('\n', ' \t\n')],
    ['indented', text.replace(/^/gm, '\t  ')],
    ['quoted', text.replace(/^/gm, '> ')],
    ['in UTF-8', Buffer.from(text)],
    ['in UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['in Latin-1', Buffer.from(text, 'latin1')],
    ['in UTF-16LE', utf16(`\ufeff${text}`)],
    ['in UTF-16BE', utf16(`\ufeff${text}`).swap16()],
    ['with non-breaking spaces', Buffer.from(text.replaceAll(' ', '\xa0'), 'latin1')],
    ['as an ArrayBuffer', Uint8Array.from(Buffer.from(text)).buffer],
    ['as part of a buffer', Buffer.from(`#@#${text}`).subarray(3)],
  ])('%s gives the same levels', (_, source) => {
    expect(parseCollection(source)).toEqual(parseCollection(text));
  });
});

describe('encodings', () => {
  it('reads all of UTF-8, and the punctuation of Windows-1252', () => {
    expect(titles(Buffer.from(`推箱子 я 📦\n${A}`))).toEqual(['推箱子 я 📦']);
    expect(titles(Buffer.from(`The \x93long\x94 way to the \x80\n${A}`, 'latin1'))).toEqual([
      'The “long” way to the €',
    ]);
  });
});

describe('bad input', () => {
  it.each([
    ['#####\n#@$$#\n#####', '2 boxes but 0 goals'],
    ['#####\n#   #\n#####', 'A level needs one player, but has none'],
    ['######\n#@$x.#\n######', 'Unknown character "x" at row 2, column 4'],
    ['########\n#@$oops.#\n########', 'Unknown character "o" at row 2, column 4'],
    ['#####\n @$.#\n#####', 'The wall is open at row 2, column 1'],
    ['999#|#@$.#|999#', 'A level is at most 256×256 squares'],
  ])('lists %j as a problem and keeps the other levels', (bad, cause) => {
    const { levels, problems } = parseCollection(`${A}\n\n${bad}\n\n${C}`);
    expect(levels.map(({ board }) => board)).toEqual([A, C]);
    expect(problems).toEqual([{ line: 5, message: `Level 2, line 5: ${cause}` }]);
  });

  it.each([
    ['an empty file', '', 'No level found'],
    ['prose', 'Dear all,\nsee # 3.', 'No level found'],
    ['an archive', Buffer.from('PK\x03\x04\0\0\0\0'), 'not a text file'],
    ['UTF-16 with no mark', Buffer.from(SOK, 'utf16le'), 'UTF-16 with no byte-order mark'],
    ['UTF-32', Uint32Array.from(`\ufeff${A}`, (symbol) => symbol.charCodeAt(0)), 'UTF-32LE'],
    ['another alphabet', 'XXXXX\nX@*.X\nXXXXX', 'another alphabet'],
    ['only a bad level', '#####\n#@$ #\n#####', 'Level 1, line 1: 1 box but 0 goals'],
    ['endless bad levels', `${A}${'\n\n#@#'.repeat(10_001)}`, 'Over 10,000 bad levels'],
    ['a number', 7, 'text or bytes'],
  ])('refuses %s', (_, source, message) => {
    expect(() => parseCollection(source)).toThrow(refusal('invalid-collection', message));
  });

  it.each([
    ['long text', ' '.repeat(2 ** 22 + 1), '4 MB'],
    ['many bytes', new Uint8Array(2 ** 22 + 1), '4 MB'],
    ['more boards than could be playable', '#$\n\n'.repeat(400_001), '400,000 levels'],
    ['one huge board', '999(999(999#))', '256×256'],
    ['many boards in few bytes', '256#|#@$.251-#|253(#254-#|)256#\n\n'.repeat(999), 'squares'],
  ])('refuses %s as too large', (_, source, message) => {
    expect(() => parseCollection(source)).toThrow(refusal('too-large', message));
  });

  it('throws nothing but GameError, however a file is damaged', () => {
    const damage = fc.string({ unit: fc.constantFrom(...'#@$<>&"\n(9)|:;r'), maxLength: 6 });
    const property = fc.property(
      fc.constantFrom(SOK, SLC),
      fc.nat(SLC.length),
      fc.nat(200),
      damage,
      (text, at, cut, noise) => {
        let outcome;
        try {
          outcome = parseCollection(text.slice(0, at) + noise + text.slice(at + cut)).levels.length;
        } catch (error) {
          expect(error).toBeInstanceOf(GameError);
        }
        expect(outcome).not.toBe(0);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
