import { describe, expect, test } from 'vitest';
import { after, enemy, eventsOf, scene } from '../../../test/star-war';
import { TICK, press, release } from '../../../test/support';
import { createAutopilot } from './autopilot';
import { starWar } from './rules';

const shots = (count) => Array(count).fill({ x: 5, y: 800 });
const bulletAt = ({ x, y }) => ({ x, y });
const target = enemy(640, 300, 'fighter');
const kill = { type: 'kill', kind: 'fighter', points: 1, x: 640, y: 300 };

test('a quiet tick and steering raise nothing', () => {
  expect(eventsOf(scene(), TICK, press('left'), TICK, release('left'))).toEqual([]);
});

test('each pair is one fire, on the press and while held', () => {
  const fire = { type: 'fire' };
  expect(eventsOf(scene(), press('fire'), press('left'))).toEqual([fire]);
  expect(eventsOf(scene(), press('fire'), release('fire'), press('fire'))).toEqual([fire, fire]);
  expect(eventsOf(after(scene(), press('fire')), ...Array(50).fill(TICK))).toEqual([fire, fire]);
  expect(eventsOf(scene({ bullets: shots(9) }), press('fire'), TICK)).toEqual([]);
});

test('the last enemy of a fleet is a kill, and then a level', () => {
  const fields = { enemies: [target], bullets: [bulletAt(target)] };
  expect(eventsOf(scene(fields), TICK)).toEqual([kill, { type: 'levelUp', level: 2 }]);
});

test.each([3, 1])('a kill counts on the tick that loses one of %i lives', (lives) => {
  const fields = { enemies: [target, enemy(100, 865)], bullets: [bulletAt(target)], lives };
  expect(eventsOf(scene(fields), TICK)).toEqual([kill, { type: 'lifeLost', cause: 'line' }]);
});

test('a kill at the highest score is worth nothing', () => {
  const fields = { enemies: [target, enemy(9, 400)], bullets: [bulletAt(target)], score: 9999 };
  expect(eventsOf(scene(fields), TICK)).toEqual([{ ...kill, points: 0 }]);
});

describe('in arcade mode', () => {
  const arcade = (fields) => scene(fields, { mode: 'arcade' });

  test('the saucer is a kill, unless it gets away', () => {
    const saucer = { x: 50, y: 92, speed: 2, points: 15 };
    expect(eventsOf(arcade({ saucer, bullets: [bulletAt(saucer)] }), TICK)).toEqual([
      { type: 'kill', kind: 'saucer', points: 15, x: 50, y: 92 },
    ]);
    expect(eventsOf(arcade({ saucer: { ...saucer, x: 1316 } }), TICK)).toEqual([]);
  });

  test('a bomb is the cause of its lost life', () => {
    expect(eventsOf(arcade({ bombs: [{ x: 640, y: 900 }] }), TICK)).toEqual([
      { type: 'lifeLost', cause: 'bomb' },
    ]);
  });
});

test.each(['classic', 'arcade', 'assault'])(
  'the events of a whole %s game add up to its summary',
  (mode) => {
    const autopilot = createAutopilot();
    const told = { score: 0, level: 1, lives: 3 };
    let state = starWar.init({ mode });
    while (state.outcome === 'playing') {
      const hasGivenUp = state.level > 5;
      for (const action of [...(hasGivenUp ? [] : autopilot(state)), TICK]) {
        const next = starWar.reduce(state, action);
        for (const event of starWar.events(state, action, next)) {
          if (event.type === 'kill') told.score += event.points;
          if (event.type === 'levelUp') told.level++;
          if (event.type === 'lifeLost') told.lives--;
        }
        state = next;
      }
    }
    expect(state.level).toBeGreaterThan(5);
    expect(state).toMatchObject(told);
  },
  60_000,
);
