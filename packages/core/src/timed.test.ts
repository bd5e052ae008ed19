import { describe, expect, test } from 'vitest';
import { TICK, reduceAll, refusalOf, ticks, turn } from '../test/support';
import { encodeReplay, play, snake, startRun, toReplay, verifyReplay } from './index';

const after = (options, actions) => snake.summary(reduceAll(snake, snake.init(options), actions));

/** A game whose next step eats. */
function beforeFood(options) {
  const state = snake.init(options);
  return { ...state, food: { cell: state.body[0] - state.columns, kind: 'red' } };
}

test('an untimed game has no trace of either option', () => {
  const options = { timeLimitMs: undefined, targetScore: null };
  expect(Object.keys(snake.setup(options))).toEqual(['size', 'seed', 'tickMs', 'edges', 'food']);
  expect(snake.init(options)).not.toHaveProperty('timed');
  expect(after(options, ticks(2))).toStrictEqual({ outcome: 'playing', score: 0, length: 3 });
});

describe('a time limit', () => {
  test('shows in whole seconds, rounded up, and turns take none of it', () => {
    const left = (actions) => after({ timeLimitMs: 2500 }, actions).timeLeftMs;
    expect([0, 3, 4, 11, 12, 19, 20].map((count) => left(ticks(count)))).toEqual([
      3000, 3000, 2000, 2000, 1000, 1000, 0,
    ]);
    expect(left([...ticks(3), turn('left'), turn('down')])).toBe(3000);
  });

  test('ends the game on the tick that uses it up: won, or lost if there was a target', () => {
    expect(after({ timeLimitMs: 300 }, ticks(2))).not.toHaveProperty('reason');
    const end = { score: 0, length: 3, timeLeftMs: 0, reason: 'time' };
    expect(after({ timeLimitMs: 300 }, ticks(3))).toStrictEqual({ ...end, outcome: 'won' });
    expect(after({ timeLimitMs: 300, targetScore: 5 }, ticks(3))).toStrictEqual({
      ...end,
      outcome: 'lost',
      targetScore: 5,
    });
  });

  test('does not turn a crash on the last tick into a win', () => {
    const summary = after({ size: 5, edges: 'walls', timeLimitMs: 375 }, ticks(3));
    expect(summary).toMatchObject({ outcome: 'lost', timeLeftMs: 0 });
    expect(summary).not.toHaveProperty('reason');
  });
});

test('reaching the target wins, on the last tick too', () => {
  const end = (options) => snake.summary(snake.reduce(beforeFood(options), TICK));
  expect(end({ targetScore: 2 })).toStrictEqual({
    outcome: 'playing',
    score: 1,
    length: 4,
    targetScore: 2,
  });
  expect(end({ targetScore: 1 })).toMatchObject({ outcome: 'won', reason: 'target' });
  expect(end({ targetScore: 1, timeLimitMs: 125 })).toMatchObject({
    outcome: 'won',
    reason: 'target',
  });
});

test('a replay proves the limit, and expect holds a player to it', () => {
  const options = { timeLimitMs: 1000, targetScore: 9 };
  const replay = toReplay(play(startRun(snake, options), ...ticks(20)));
  expect(verifyReplay(snake, encodeReplay(replay), { expect: options })).toMatchObject({
    ticks: 8,
    summary: { outcome: 'lost', reason: 'time' },
  });
  expect(verifyReplay(snake, { ...replay, ticks: 9 }, { expect: options }).error.code).toBe(
    'action-after-end',
  );
  for (const other of [{}, { timeLimitMs: 1000 }, { ...options, timeLimitMs: 999 }]) {
    expect(verifyReplay(snake, replay, { expect: other }).error.code).toBe('setup-mismatch');
  }
});

test.each(['timeLimitMs', 'targetScore'])('a bad %s is refused by name', (name) => {
  for (const value of [0, -1, 1.5, '5', NaN, Infinity, 1e9]) {
    expect(refusalOf(() => snake.setup({ [name]: value })).message).toContain(name);
  }
});
