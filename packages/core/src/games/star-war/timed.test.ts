import { describe, expect, test } from 'vitest';
import { after, enemy, eventsOf, scene, until, wait } from '../../../test/star-war';
import { TICK, press, refusalOf, release, ticks } from '../../../test/support';
import { encodeReplay, play, starWar, startRun, toReplay, verifyReplay } from '../../index';

test('an unset or null option leaves no trace', () => {
  const options = { seed: null, mode: null, lives: null, timeLimitMs: null, targetScore: null };
  expect(starWar.setup(options)).toStrictEqual({ seed: '0', mode: 'classic', lives: 3 });
  const state = after(starWar.init(options), press('fire'), TICK);
  expect(state).not.toHaveProperty('timed');
  expect(state).not.toHaveProperty('assault');
  expect(starWar.summary(state)).toStrictEqual({
    outcome: 'playing',
    score: 0,
    level: 1,
    lives: 3,
  });
});

describe.each(['classic', 'arcade', 'assault'])('in %s mode', (mode) => {
  test('only ticks use up the time, and lasting it wins unless there was a target', () => {
    const end = (limits) => {
      const start = starWar.init({ mode, timeLimitMs: 995, ...limits });
      const last = wait(after(start, press('fire'), release('fire'), press('left')), 99);
      expect(starWar.summary(last)).toMatchObject({ outcome: 'playing', timeLeftMs: 1000 });
      return starWar.summary(after(last, TICK));
    };
    expect(end({})).toMatchObject({ outcome: 'won', reason: 'time', timeLeftMs: 0 });
    expect(end({ targetScore: 500 })).toMatchObject({ outcome: 'lost', reason: 'time' });
  });

  test('the kill that reaches the target wins, and is heard', () => {
    const start = after(starWar.init({ mode, targetScore: 3 }), press('fire'));
    const { state, count } = until(start, ({ score }) => score >= 3);
    expect(starWar.summary(state)).toMatchObject({ outcome: 'won', reason: 'target' });
    expect(eventsOf(wait(start, count - 1), TICK).map(({ type }) => type)).toContain('kill');
  });

  test('a replay proves the limit, and expect holds a player to it', () => {
    const options = { mode, timeLimitMs: 2000 };
    const replay = encodeReplay(toReplay(play(startRun(starWar, options), ...ticks(300))));
    expect(verifyReplay(starWar, replay, { expect: options })).toMatchObject({
      ticks: 200,
      summary: { outcome: 'won', reason: 'time' },
    });
    expect(verifyReplay(starWar, replay, { expect: { mode } }).error.code).toBe('setup-mismatch');
  });
});

test('the last life lost on the last tick is no win', () => {
  const state = after(scene({ enemies: [enemy(640, 865)] }, { lives: 1, timeLimitMs: 10 }), TICK);
  expect(state.outcome).toBe('lost');
  expect(starWar.summary(state)).not.toHaveProperty('reason');
});

test('a target that the score could never reach is refused', () => {
  expect(refusalOf(() => starWar.setup({ targetScore: 10_000 })).message).toBe(
    'targetScore must be a whole number from 1 to 9999, not 10000',
  );
  expect(starWar.setup({ mode: 'assault', targetScore: 10_000 }).targetScore).toBe(10_000);
});
