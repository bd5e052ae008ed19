import { expect, test } from 'vitest';
import { flySnake } from '../../../test/snake';
import { TICK, reduceAll, ticks } from '../../../test/support';
import { piecesOf } from './food';
import { snake } from './rules';

const step = (state) => snake.reduce(state, TICK);
const eventsOf = (state) => snake.events(state, TICK, step(state));
const ahead = (state, steps = 1) => state.body[0] - steps * state.columns;
const feed = (state) => step({ ...state, food: { cell: ahead(state), kind: 'red' } });
const tall = (options = {}) => snake.init({ mode: 'rush', size: 100, ...options });
const withGolden = (state, cell) => ({ ...state, golden: { cell, stepsLeft: 30, steps: 30 } });

test('rush starts on 17×15 with walls and three apples, and a host may change each', () => {
  expect(snake.setup({ mode: 'rush' })).toEqual({
    mode: 'rush',
    size: { rows: 15, columns: 17 },
    seed: '0',
    tickMs: 140,
    edges: 'walls',
    food: 'plain',
  });
  expect(piecesOf(snake.init({ mode: 'rush' }))).toHaveLength(3);
  const own = { size: { rows: 9, columns: 8 }, tickMs: 300, edges: 'wrap', food: 'mixed' };
  expect(snake.setup({ mode: 'rush', ...own })).toMatchObject(own);
});

test('classic mode has no trace of the others', () => {
  expect(snake.setup({ mode: 'classic' })).toStrictEqual(snake.setup());
  for (const field of ['mode', 'extraFood', 'golden', 'walls']) {
    expect(snake.setup()).not.toHaveProperty(field);
    expect(feed(snake.init({ mode: 'classic' }))).not.toHaveProperty(field);
  }
});

test('each apple takes 2 ms off a step, down to 75, and a faster start stays as it is', () => {
  const paces = (state) => [1, 2, 3].map(() => (state = feed(state)).tickMs);
  expect(paces(tall())).toEqual([138, 136, 134]);
  expect(paces(tall({ tickMs: 78 }))).toEqual([76, 75, 75]);
  expect(paces(tall({ tickMs: 40 }))).toEqual([40, 40, 40]);
});

test('the clock charges each step at the length that it had', () => {
  expect(feed(feed(tall({ timeLimitMs: 1000 }))).timed.timeLeftMs).toBe(1000 - 140 - 138);
});

test('every fifth apple brings a golden one', () => {
  let state = tall();
  for (let apples = 1; apples <= 15; apples++) {
    state = feed(state);
    expect(state.golden?.stepsLeft === 30).toBe(apples % 5 === 0);
  }
});

test('a golden apple is worth 5 on its 30th step, and is gone after it', () => {
  const start = tall();
  const last = reduceAll(snake, withGolden(start, ahead(start, 30)), ticks(29));
  expect(last.golden.stepsLeft).toBe(1);
  expect(eventsOf(last)).toEqual([{ type: 'eat', kind: 'golden', points: 5, cell: ahead(last) }]);
  expect(step(last)).toMatchObject({ golden: null, score: 5, tickMs: 140 });
  expect(step(last).body).toHaveLength(4);

  const late = reduceAll(snake, withGolden(start, ahead(start, 31)), ticks(29));
  expect(eventsOf(late)).toEqual([{ type: 'goldenExpire', cell: ahead(start, 31) }]);
  expect(step(step(late))).toMatchObject({ golden: null, score: 0 });
});

test.each([5, 6, 7])(
  'a board of side %i fills up, with as many of three apples as fit, each on its own cell',
  (size) => {
    for (let seed = 0; seed < 8; seed++) {
      let goldenCells = [];
      const end = flySnake({ mode: 'rush', size, seed }, 5000, (before, after) => {
        const golden = after.golden ? [after.golden.cell] : [];
        const pieces = piecesOf(after).map(({ cell }) => cell);
        const cells = [...after.body, ...pieces, ...golden];
        expect(new Set(cells).size).toBe(cells.length);
        expect(pieces.length === 3 || cells.length === size * size).toBe(true);

        for (const { type, kind, cell } of snake.events(before, TICK, after)) {
          if (type === 'goldenAppear') goldenCells.push(cell);
          if (type === 'goldenExpire' || kind === 'golden')
            goldenCells = goldenCells.filter((at) => at !== cell);
        }
        expect(goldenCells).toEqual(golden);
      });
      expect([end.outcome, end.body.length, end.food]).toEqual(['won', size * size, null]);
    }
  },
);
