import { expect, test } from 'vitest';
import { TICK, deepFreeze, reduceAll, refusalOf, ticks } from '../test/support';
import { encodeReplay, play, sokoban, startRun, timed, toReplay, verifyReplay } from '.';

const CAST = { type: 'cast' };
const SINK = { type: 'sink' };
/** A cast scores at once. A tick changes nothing, and the reducer keeps no field but its own. */
const fishing = {
  id: 'fishing',
  rulesVersion: 1,
  best: 'highest',
  setup: (options = {}) => ({ bait: 1, ...options }),
  init: ({ bait = 1 } = {}) => ({ bait, fish: 0, isAfloat: true }),
  reduce(state, { type }) {
    const { bait, fish, isAfloat } = state;
    if (type === 'cast') return { bait, fish: fish + bait, isAfloat };
    return type === 'sink' ? { bait, fish, isAfloat: false } : state;
  },
  parseAction: ({ type }) => ({ type }),
  summary: ({ fish, isAfloat }) => ({ outcome: isAfloat ? 'playing' : 'lost', score: fish }),
  tickMs: ({ fish }) => (fish ? 100 : 500),
};
const game = timed(fishing);
const after = (options, ...actions) => reduceAll(game, deepFreeze(game.init(options)), actions);

test('with no limit, the setup and states are those of the rules', () => {
  const options = { bait: 2, timeLimitMs: null };
  expect(game.setup(options)).toStrictEqual({ bait: 2 });
  expect(after(options, CAST, TICK)).toStrictEqual({ bait: 2, fish: 2, isAfloat: true });
});

test('each tick is charged its own length, and the one that uses up the time ends the game', () => {
  const state = after({ timeLimitMs: 700 }, TICK, CAST, TICK);
  expect(state.timed).toEqual({ timeLeftMs: 100 });
  expect(game.summary(state)).toEqual({ outcome: 'playing', score: 1, timeLeftMs: 1000 });
  const ended = game.reduce(state, TICK);
  expect(game.summary(ended)).toEqual({ outcome: 'won', score: 1, timeLeftMs: 0, reason: 'time' });
  expect(reduceAll(game, ended, [CAST, TICK])).toBe(ended);
});

test('an action that reaches the target wins at once, and a missed target loses', () => {
  const options = { timeLimitMs: 200, targetScore: 2 };
  expect(game.summary(after(options, CAST, CAST))).toMatchObject({
    outcome: 'won',
    reason: 'target',
  });
  expect(game.summary(after(options, CAST, TICK, TICK))).toMatchObject({
    outcome: 'lost',
    reason: 'time',
  });
});

test("the game's own end stops the clock, and an action without effect stays so", () => {
  const sunk = after({ timeLimitMs: 100 }, SINK);
  expect(game.reduce(sunk, TICK)).toBe(sunk);
  expect(game.summary(sunk)).toEqual({ outcome: 'lost', score: 0, timeLeftMs: 1000 });
  const start = after({ timeLimitMs: 100 });
  expect(game.reduce(start, { type: 'whistle' })).toBe(start);
});

test('a replay proves the limit', () => {
  const options = { bait: 3, timeLimitMs: 1000 };
  const replay = encodeReplay(toReplay(play(startRun(game, options), CAST, ...ticks(99))));
  expect(verifyReplay(game, replay, { expect: options })).toMatchObject({
    durationMs: 1000,
    summary: { score: 3, reason: 'time' },
  });
  expect(verifyReplay(game, replay, { expect: { bait: 3 } }).error.code).toBe('setup-mismatch');
});

test('where the lowest score is best, running out of time loses', () => {
  const race = timed({ ...fishing, best: 'lowest' });
  expect(race.summary(race.reduce(race.init({ timeLimitMs: 1 }), TICK)).outcome).toBe('lost');
});

test.each([
  [/tickMs/, () => timed(sokoban)],
  [/timeLimitMs/, () => game.setup({ timeLimitMs: -1 })],
  [/highest/, () => timed({ ...fishing, best: 'lowest' }).setup({ targetScore: 1 })],
  [/an object/, () => timed({ ...fishing, init: () => [] }).init()],
  [/"timed"/, () => timed({ ...fishing, init: () => ({ timed: true }) }).init()],
])('what cannot be timed is refused: %s', (message, work) => {
  expect(refusalOf(work)).toMatchObject({
    code: 'invalid-option',
    message: expect.stringMatching(message),
  });
});
