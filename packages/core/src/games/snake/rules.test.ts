import { describe, expect, test } from 'vitest';
import { checkSteps, subjectsOf } from '../../../test/subjects';
import { TICK, reduceAll, refusalOf, ticks, turn } from '../../../test/support';
import { snake } from './rules';

const after = (state, ...actions) => reduceAll(snake, state, actions);

/** A 5×5 board, cells 0 to 24, with the food out of the way unless it is given. */
const board = (fields, options = {}) => ({
  ...snake.init({ size: 5, ...options }),
  food: { cell: 24, kind: 'red' },
  ...fields,
});

/** A straight snake on 100×100, one step from food. */
const aboutToEat = (kind, length, options = {}) => ({
  ...snake.init({ size: 100, ...options }),
  body: Array.from({ length }, (_, index) => 100 * (index + 1)),
  food: { cell: 0, kind },
});

/** The 5×5 board's cells as one path from cell 0. */
const PATH = Array.from({ length: 25 }, (_, cell) =>
  Math.floor(cell / 5) % 2 ? cell + 4 - 2 * (cell % 5) : cell,
);

describe('moving', () => {
  test('the snake starts in the middle of 22×30, 3 long, heading up, at 125 ms a step', () => {
    const state = snake.init();
    const middle = 15 * 22 + 11;
    expect(state).toMatchObject({ columns: 22, rows: 30, edges: 'wrap', direction: 'up' });
    expect(state.body).toEqual([middle, middle + 22, middle + 44]);
    expect(after(state, TICK).body).toEqual([middle - 22, middle, middle + 22]);
    expect(snake.tickMs(state)).toBe(125);
    expect(snake.tickMs(snake.init({ tickMs: 60 }))).toBe(60);
  });

  test.each([
    ['up', [2, 7, 12], 22],
    ['down', [22, 17, 12], 2],
    ['left', [10, 11, 12], 14],
    ['right', [14, 13, 12], 10],
  ])('going %s, an edge wraps and a wall kills', (direction, body, head) => {
    expect(after(board({ direction, body }), TICK)).toMatchObject({
      body: [head, body[0], body[1]],
      outcome: 'playing',
    });
    expect(after(board({ direction, body }, { edges: 'walls' }), TICK)).toMatchObject({
      body,
      outcome: 'lost',
    });
  });

  test('a lap takes as many steps as the board is long that way', () => {
    const state = { ...snake.init(), food: { cell: 0, kind: 'red' } };
    expect(after(state, ...ticks(30)).body[0]).toBe(state.body[0]);
    expect(after(state, turn('left'), ...ticks(22)).body[0]).toBe(state.body[0]);
  });

  test.each(['up', 'down'])('heading up, a turn %s is ignored', (direction) => {
    const state = board({});
    expect(after(state, turn(direction))).toBe(state);
  });

  test('a key press never adds a step', () => {
    expect(after(board({}), turn('left'), turn('up')).body).toEqual([12, 17, 22]);
  });

  test('a U-turn inside one step keeps both turns', () => {
    expect(after(board({}), turn('left'), turn('down'), TICK, TICK)).toMatchObject({
      body: [16, 11, 12],
      direction: 'down',
      outcome: 'playing',
    });
  });

  test('a turn is checked against the one queued before it, and a third is dropped', () => {
    const one = after(board({}), turn('left'));
    expect(after(one, turn('right'), turn('left'))).toBe(one);
    const two = after(one, turn('down'));
    expect(after(two, turn('right'))).toBe(two);
  });

  test('running into the body ends the game', () => {
    expect(after(board({ body: [12, 17, 16, 11, 6] }), turn('left'), TICK).outcome).toBe('lost');
  });

  test('the cell that the tail leaves on that step is free', () => {
    expect(after(board({ body: [12, 17, 16, 11] }), turn('left'), TICK)).toMatchObject({
      body: [11, 12, 17, 16],
      outcome: 'playing',
    });
  });
});

describe('food', () => {
  test.each([
    ['red', 13, false],
    ['blue', 13, true],
    ['white', 10, false],
    ['green', 3, false],
  ])('%s food scores 1 and takes a length of 12 to %i', (kind, length, isBlue) => {
    const state = after(aboutToEat(kind, 12), TICK);
    expect(snake.summary(state)).toEqual({ outcome: 'playing', score: 1, length });
    expect(state.body).toEqual(Array.from({ length }, (_, index) => 100 * index));
    expect(state.isBlue).toBe(isBlue);
  });

  test.each(['red', 'white', 'green'])('a blue snake stays blue after %s food', (kind) => {
    expect(after({ ...aboutToEat(kind, 12), isBlue: true }, TICK).isBlue).toBe(true);
  });

  const SAMPLES = 20_000;
  function countKinds(length, food) {
    const counts = { green: 0, blue: 0, white: 0, red: 0 };
    for (let seed = 0; seed < SAMPLES; seed++) {
      counts[after(aboutToEat('red', length - 1, { seed, food }), TICK).food.kind]++;
    }
    return counts;
  }

  test('green is 1 in 41, else blue 1 in 5, else white 1 in 17', () => {
    const { green, blue, white } = countKinds(11, 'mixed');
    for (const [count, draws, oneIn] of [
      [green, SAMPLES, 41],
      [blue, SAMPLES - green, 5],
      [white, SAMPLES - green - blue, 17],
    ]) {
      expect(Math.abs(count - draws / oneIn)).toBeLessThan(3 * Math.sqrt(draws / oneIn));
    }
  });

  test('white never comes to a snake of 10', () => {
    expect(countKinds(10, 'mixed').white).toBe(0);
  });

  test('plain food is always red', () => {
    expect(countKinds(11, 'plain').red).toBe(SAMPLES);
  });

  test('any free cell can get the food, and no other', () => {
    const cells = Array.from({ length: 500 }, (_, seed) => snake.init({ size: 5, seed }).food.cell);
    expect(new Set(cells)).toEqual(new Set(PATH.filter((cell) => ![12, 17, 22].includes(cell))));
  });

  test('food finds the last free cell, and filling the board wins', () => {
    const state = board(
      { body: PATH.slice(2), direction: 'left', food: { cell: 1, kind: 'red' } },
      { food: 'plain' },
    );
    expect(after(state, TICK)).toMatchObject({ food: { cell: 0 }, outcome: 'playing' });
    expect(after(state, TICK, TICK)).toMatchObject({ body: PATH, food: null, outcome: 'won' });
  });
});

describe('options', () => {
  test('a side may be 5 to 100', () => {
    expect(snake.init({ size: { rows: 5, columns: 100 } })).toMatchObject({
      rows: 5,
      columns: 100,
    });
  });

  test('a seed is the same game as a number and as text', () => {
    expect(snake.init({ seed: 7 })).toEqual(snake.init({ seed: '7' }));
    expect(snake.init({ seed: 7 })).not.toEqual(snake.init({ seed: 8 }));
  });

  test.each([
    [{ size: 4 }, 'size must be a whole number from 5 to 100, not 4'],
    [{ size: 101 }, 'not 101'],
    [{ size: NaN }, 'not NaN'],
    [{ size: { rows: 10, columns: 101 } }, 'size.columns'],
    [{ tickMs: 9 }, 'tickMs'],
    [{ tickMs: 2001 }, 'tickMs'],
    [{ edges: 'bounce' }, 'edges must be "wrap" or "walls", not "bounce"'],
    [{ food: false }, 'food'],
    [{ mode: 'toString' }, 'mode must be "classic" or "rush" or "maze"'],
    [{ seed: Infinity }, 'seed'],
    [{ seed: 'x'.repeat(257) }, 'up to 256 characters'],
  ])('bad options name their cause: %#', (options, cause) => {
    const error = refusalOf(() => snake.init(options));
    expect(error.code).toBe('invalid-option');
    expect(error.message).toContain(cause);
  });
});

describe('events', () => {
  const eventsOf = (state, action = TICK) => snake.events(state, action, after(state, action));

  test('eating says what, where and for how much', () => {
    expect(eventsOf(aboutToEat('white', 12))).toEqual([
      { type: 'eat', kind: 'white', points: 1, cell: 0 },
    ]);
  });

  test('a crash says into what, and where the head stopped', () => {
    expect(eventsOf(board({ body: [2, 7, 12] }, { edges: 'walls' }))).toEqual([
      { type: 'crash', into: 'wall', cell: 2 },
    ]);
    expect(eventsOf(board({ body: [12, 13, 8, 7, 6] }))).toEqual([
      { type: 'crash', into: 'self', cell: 12 },
    ]);
  });

  test('a turn, a quiet step and a loss on time have none', () => {
    expect(eventsOf(board(), turn('left'))).toEqual([]);
    expect(eventsOf(board())).toEqual([]);
    expect(eventsOf(board({}, { timeLimitMs: 1, targetScore: 1 }))).toEqual([]);
  });
});

const classicSubjects = subjectsOf(snake).filter(({ name }) => !/rush|maze/.test(name));

test.each(classicSubjects)('invariants of $name', (subject) => {
  checkSteps(subject, (before, { body, food, score, rows, columns, edges }) => {
    const cells = [...body, food.cell];
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.every((cell) => cell >= 0 && cell < rows * columns)).toBe(true);
    expect(body.length).toBeGreaterThanOrEqual(3);
    expect(score - before.score).toBe(body[0] === before.food.cell ? 1 : 0);
    if (score === before.score)
      expect([body.length, food]).toEqual([before.body.length, before.food]);

    const apart = (a, b, side) =>
      edges === 'wrap' && Math.abs(a - b) === side - 1 ? 1 : Math.abs(a - b);
    const distance = (a, b) =>
      apart(a % columns, b % columns, columns) +
      apart(Math.floor(a / columns), Math.floor(b / columns), rows);
    expect(body.slice(1).every((cell, index) => distance(cell, body[index]) === 1)).toBe(true);
  });
});
