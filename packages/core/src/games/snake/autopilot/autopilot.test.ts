import { describe, expect, it } from 'vitest';
import { roll, seedDice } from '../../../random';
import { snake } from '../rules';
import { createAutopilot } from './index';
import { cellsAround } from './survival';

const tick = (state) => snake.reduce(state, { type: 'tick' });

function fly(start, maxSteps, autopilot = createAutopilot()) {
  let state = start;
  for (let step = 0; step < maxSteps && state.outcome === 'playing'; step++) {
    for (const action of autopilot(state)) {
      const next = snake.reduce(state, action);
      if (next === state) throw new Error(`${action.direction} had no effect`);
      state = next;
    }
    state = tick(state);
  }
  return state;
}

/** A snake whose body has been lengthened by a random walk, as a player might leave it. */
function tangled(options, length) {
  const dice = seedDice(String(options.seed));
  const state = snake.init({ ...options, food: 'plain' });
  const body = [...state.body];
  while (body.length < length) {
    const open = cellsAround(state, body.at(-1)).filter(
      (cell) => cell >= 0 && cell !== state.food.cell && !body.includes(cell),
    );
    if (open.length === 0) break;
    body.push(open[roll(dice, open.length)]);
  }
  return { ...state, body };
}

describe.each(['walls', 'wrap'])('with %s', { timeout: 60_000 }, (edges) => {
  it.each([
    [5, 5],
    [5, 6],
    [6, 5],
    [6, 6],
    [7, 9],
    [8, 10],
    [5, 20],
  ])('fills a %i×%i board', (rows, columns) => {
    for (let seed = 0; seed < 10; seed++) {
      const start = snake.init({ size: { rows, columns }, edges, food: 'plain', seed });
      expect(fly(start, (rows * columns) ** 2).outcome).toBe('won');
    }
  });

  it('fills the default board in half the steps of a fixed cycle', () => {
    expect(fly(snake.init({ edges, food: 'plain' }), 56_000).outcome).toBe('won');
  });

  it('heads for the food from the first minute', () => {
    expect(fly(snake.init({ edges }), 480).score).toBeGreaterThan(20);
  });

  it('keeps eating when food shrinks it', () => {
    const end = fly(snake.init({ edges, size: 11 }), 5000);
    expect(end.outcome).not.toBe('lost');
    expect(end.score).toBeGreaterThan(200);
  });

  it('takes over tangled snakes on changing boards and fills them', () => {
    const autopilot = createAutopilot();
    for (let seed = 0; seed < 9; seed++) {
      const start = tangled({ edges, seed, size: 8 + (seed % 3) }, 14);
      expect(fly(start, 10_000, autopilot).outcome).toBe('won');
    }
  });
});

it('gives the same answer when asked twice, and none after a queued turn or the end', () => {
  const autopilot = createAutopilot();
  let state = snake.init({ size: 6, food: 'plain' });
  while (state.outcome === 'playing') {
    const actions = autopilot(state);
    expect(autopilot(state)).toEqual(actions);
    state = actions.reduce(snake.reduce, state);
    if (actions.length > 0) expect(autopilot(state)).toEqual([]);
    state = tick(state);
  }
  expect([state.outcome, autopilot(state)]).toEqual(['won', []]);
});

it.each(['rush', 'maze'])('has a median score of 15 in %s within a minute', (mode) => {
  const scores = [0, 1, 2, 3, 4].map((seed) => fly(snake.init({ mode, seed }), 480).score);
  expect(scores.sort((a, b) => a - b)[2]).toBeGreaterThanOrEqual(15);
});
