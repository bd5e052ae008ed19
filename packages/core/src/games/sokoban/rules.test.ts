import { describe, expect, test } from 'vitest';
import { checkSteps, subjectsOf } from '../../../test/subjects';
import { moves, reduceAll, refusalOf } from '../../../test/support';
import { sokoban } from './rules';

const after = (letters, level?) => reduceAll(sokoban, sokoban.init({ level }), moves(letters));
const corridor = (row) =>
  ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)].join('\n');
const room = (rows, columns) =>
  Array.from({ length: rows }, (_, y) =>
    y % (rows - 1) ? `#${(y === 1 ? '@$.' : '').padEnd(columns - 2)}#` : '#'.repeat(columns),
  ).join('\n');

describe('moving', () => {
  test('the player walks in four directions and faces where he went', () => {
    expect(['u', 'ul', 'uld', 'uldr'].map((letters) => after(letters))).toMatchObject([
      { player: 33, facing: 'up' },
      { player: 32, facing: 'left' },
      { player: 39, facing: 'down' },
      { player: 40, facing: 'right', moves: 4, pushes: 0 },
    ]);
  });

  test('a box is pushed onto floor and onto a goal, and keeps its index', () => {
    const level = corridor('$.@$ ..$');
    const { boxes } = sokoban.init({ level });
    expect(after('r', level).boxes).toEqual([boxes[0], boxes[1] + 1, boxes[2]]);
    expect(after('rr', level)).toMatchObject({
      boxes: [boxes[0], boxes[1] + 2, boxes[2]],
      pushes: 2,
    });
  });

  test.each([
    ['a wall', '.$@'],
    ['a box against a wall', '.@$'],
    ['two boxes in a row', '@$$..'],
  ])('%s stops the player, and no move is counted', (_, row) => {
    const state = sokoban.init({ level: corridor(row) });
    expect(sokoban.reduce(state, moves('r')[0])).toBe(state);
  });

  test('a box is never pulled', () => {
    const level = corridor(' @$ .');
    expect(after('l', level).boxes).toEqual(sokoban.init({ level }).boxes);
  });

  test('a state can be played from twice', () => {
    const state = sokoban.init({ level: corridor('@$  .') });
    const once = reduceAll(sokoban, state, moves('rr'));
    expect(reduceAll(sokoban, state, moves('rr'))).toEqual(once);
    expect(once.pushes).toBe(2);
  });
});

describe('winning', () => {
  test('the default level is won in 21 moves and 7 pushes, and moves are the score', () => {
    expect(sokoban.summary(after('uuuulDullDDDuurrDLul')).outcome).toBe('playing');
    expect(sokoban.summary(after('uuuulDullDDDuurrDLulD'))).toEqual({
      outcome: 'won',
      score: 21,
      moves: 21,
      pushes: 7,
    });
    expect(sokoban.best).toBe('lowest');
  });

  test('walking over the goals neither erases them nor wins', () => {
    const state = after('ullld');
    expect(state).toMatchObject({ outcome: 'playing', moves: 5 });
    expect(state.squares).toEqual(sokoban.init().squares);
  });

  test('a box on a goal can be told from one on the floor', () => {
    const { squares, boxes } = sokoban.init({ level: corridor('*@$.') });
    expect(boxes.map((cell) => squares[cell])).toEqual(['goal', 'floor']);
  });

  test('a level that starts solved is won only after a push', () => {
    const level = '#######\n#     #\n#@*   #\n#     #\n#######';
    expect(after('', level).outcome).toBe('playing');
    expect(after('udR', level).outcome).toBe('playing');
    expect(after('RurrdL', level).outcome).toBe('won');
  });

  test('nothing moves after the win', () => {
    const won = after('r', corridor('@$. '));
    expect(won.outcome).toBe('won');
    expect(reduceAll(sokoban, won, moves('rl'))).toBe(won);
  });
});

describe('options', () => {
  test('a grid of numbers is the same level as its text', () => {
    const wall = [1, 1, 1, 1, 1, 1];
    const level = [wall, [1, 4, 2, 0, 3, 1], wall];
    expect(sokoban.setup({ level })).toEqual(sokoban.setup({ level: corridor('@$ .') }));
  });

  test('a level may be 256×256, and is played to its far corner', () => {
    const state = after('d'.repeat(300) + 'r'.repeat(300), room(256, 256));
    expect(state).toMatchObject({ rows: 256, columns: 256, player: 254 * 256 + 254 });
  });

  test.each([
    ['no player', corridor(' $.'), 'invalid-level', /player/],
    ['two players', corridor('@@$.'), 'invalid-level', /player/],
    ['more boxes than goals', corridor('@$$$..'), 'invalid-level', /3 boxes but 2 goals/],
    ['an open wall', '#####\n#@$. \n#####', 'invalid-level', /wall is open.*row 2/],
    ['an unknown number', [[1, 7]], 'invalid-level', /column 2/],
    ['no text', '', 'invalid-level', /./],
    ['NaN', NaN, 'invalid-option', /level.*NaN/],
    ['257 rows', room(257, 5), 'too-large', /256×256/],
    ['257 columns', room(3, 257), 'too-large', /256×256/],
    ['a million rows', '#\n'.repeat(1e6), 'too-large', /256×256/],
  ])('a level with %s is refused', (_, level, code, message) => {
    const error = refusalOf(() => sokoban.init({ level }));
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
  });
});

test.each(subjectsOf(sokoban))('invariants of $name', (subject) => {
  checkSteps(subject, (before, state) => {
    const { squares, boxes, player } = state;
    const pushed = boxes.filter((cell, box) => cell !== before.boxes[box]).length;
    const isCovered = squares.every((square, cell) => square !== 'goal' || boxes.includes(cell));
    expect(squares).toBe(before.squares);
    expect(new Set([player, ...boxes]).size).toBe(before.boxes.length + 1);
    for (const cell of [player, ...boxes]) expect(['floor', 'goal']).toContain(squares[cell]);
    expect(pushed).toBe(before.boxes.includes(player) ? 1 : 0);
    expect([state.moves, state.pushes]).toEqual([before.moves + 1, before.pushes + pushed]);
    expect(state.outcome).toBe(isCovered ? 'won' : 'playing');
  });
});
