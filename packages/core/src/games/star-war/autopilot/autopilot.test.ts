import { describe, expect, it } from 'vitest';
import { starWar } from '../rules';
import { createAutopilot } from './index';

function fly(start, isDone) {
  const autopilot = createAutopilot();
  const steerings = [];
  let state = start;
  while (state.outcome === 'playing' && !isDone(state, steerings.length)) {
    for (const action of autopilot(state)) {
      const next = starWar.reduce(state, action);
      if (next === state) throw new Error(`${action.type} ${action.control} had no effect`);
      state = next;
    }
    steerings.push(state.held.right - state.held.left);
    state = starWar.reduce(state, { type: 'tick' });
  }
  return { state, steerings };
}

describe.each(['classic', 'arcade'])('in %s mode', { timeout: 60_000 }, (mode) => {
  it('reaches level 10 on one life, turning back less than once a second', () => {
    const { state, steerings } = fly(starWar.init({ mode, lives: 1 }), ({ level }) => level === 10);
    expect(state.level).toBe(10);
    const moving = steerings.filter(Boolean);
    const reversals = moving.filter((way, at) => way === -moving[at - 1]).length;
    expect(reversals).toBeLessThan(steerings.length / 100);
  });
});

it.each([0, 1])(
  'reaches wave 11 of assault on one life, with seed %i',
  (seed) => {
    const start = starWar.init({ mode: 'assault', lives: 1, seed });
    expect(fly(start, ({ level }) => level === 11).state.level).toBe(11);
  },
  60_000,
);

it.each([32, 640, 1248])('dodges a bomb that would hit it at x = %i', (x) => {
  const start = starWar.init({ mode: 'arcade' });
  const bombed = { ...start, ship: { ...start.ship, x }, bombs: [{ x, y: 820 }] };
  let idle = bombed;
  while (idle.bombs.length > 0) idle = starWar.reduce(idle, { type: 'tick' });
  expect(idle.lives).toBe(2);
  expect(fly(bombed, ({ bombs }) => bombs.length === 0).state.lives).toBe(3);
});

it('takes over with every control held down', () => {
  const start = { ...starWar.init(), held: { left: true, right: true, fire: true } };
  expect(fly(start, ({ level }) => level === 2).state).toMatchObject({ level: 2, lives: 3 });
});

it('does nothing once the game is lost', () => {
  const held = { left: true, right: false, fire: true };
  expect(createAutopilot()({ ...starWar.init(), held, outcome: 'lost' })).toEqual([]);
});
