import { describe, expect, test } from 'vitest';
import { formed, shipAt, watch, wave } from '../../../../test/assault';
import { after, until } from '../../../../test/star-war';
import { TICK, press } from '../../../../test/support';
import { createAutopilot } from '../autopilot';

const REACTION_TICKS = 25;

/** Dodges, but never fires, and sees each bomb a quarter of a second late. */
function dodgeFor(state, count) {
  const autopilot = createAutopilot();
  for (let tick = 0; tick < count; tick++) {
    const bombs = state.bombs.filter(({ ticks }) => ticks >= REACTION_TICKS);
    const steering = autopilot({ ...state, bombs }).filter(({ control }) => control !== 'fire');
    const next = after(state, ...steering, TICK);
    state = { ...next, assault: { ...next.assault, drops: [] } };
  }
  return state;
}

test.each([32, 200, 360, 520, 688])('parked at x = %i with fire held, a ship is soon lost', (x) => {
  const waves = [0, 1, 2, 3, 4].map((seed) => {
    const parked = after(wave(1, shipAt(x), seed), press('fire'));
    return until(parked, ({ outcome }) => outcome === 'lost').state.level;
  });
  expect(waves.sort((a, b) => a - b)[2]).toBeLessThanOrEqual(3);
});

describe.each([32, 360, 688])('every shot can be dodged, from x = %i', { timeout: 60_000 }, (x) => {
  test.each([4, 5, 19, 95, 99])('in wave %i', (level) => {
    expect(dodgeFor(wave(level, shipAt(x), x), 1500).lives).toBe(3);
  });

  test('in the fiercest charge', () => {
    const state = formed(99, shipAt(x), x);
    expect(dodgeFor({ ...state, enemies: state.enemies.slice(0, 5) }, 1500).lives).toBe(3);
  });
});

test.each([95, 99])('a bomb of wave %i starts in sight, over half a second away', (level) => {
  const volleys = watch(wave(level), 2000).filter(({ type }) => type === 'enemyFire');
  expect(volleys.length).toBeGreaterThan(20);
  for (const { x, y, state } of volleys) {
    expect(Math.abs(x - 360)).toBeLessThan(360);
    expect((850 - 21 - y) / state.bombs.at(-1).dy).toBeGreaterThan(50);
  }
});
