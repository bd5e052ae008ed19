import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TICK, check, moves, turn } from '../../../test/support';
import { loadRun, play, snake, sokoban, startRun, toReplay, undo } from '../..';
import { createAutopilot } from '../../games/snake/autopilot';
import { createStepper } from '.';

/** Plays through a stepper and through the reducer, which must agree after each action. */
function playBoth(game, options, actionsFor, steps) {
  let state = game.init(options);
  const stepper = createStepper(game, state);
  let wasCutShort = false;
  for (let step = 0; step < steps && state.outcome === 'playing'; step++) {
    for (const action of actionsFor(state, step)) {
      const next = game.reduce(state, action);
      const [hadEffect, whole] = [stepper.apply(action), JSON.stringify(stepper.state())];
      if (hadEffect !== (next !== state) || whole !== JSON.stringify(next))
        throw new Error(`They part at step ${step}`);
      wasCutShort ||= JSON.stringify(stepper.glimpse()) !== whole;
      state = next;
    }
  }
  expect(wasCutShort).toBe(true);
  return state;
}

test.each([
  { size: 10, food: 'plain' },
  { size: 9, mode: 'rush', timeLimitMs: 1e6 },
  { size: 14, mode: 'maze', edges: 'wrap', targetScore: 66 },
])('a long snake is stepped to its win as the reducer plays it: %j', (options) => {
  const autopilot = createAutopilot();
  expect(playBoth(snake, options, (state) => [...autopilot(state), TICK], 5000).outcome).toBe(
    'won',
  );
});

test('a long snake bites itself, and shrinks, as in the reducer', () => {
  const autopilot = createAutopilot();
  const blind = (state) => [...(state.body.length < 70 ? autopilot(state) : [turn('up')]), TICK];
  expect(playBoth(snake, { size: 10, food: 'plain' }, blind, 5000).outcome).toBe('lost');

  let [longest, shrunk] = [0, false];
  const watch = (state) => {
    longest = Math.max(longest, state.body.length);
    shrunk ||= longest >= 64 && state.body.length === 3;
    return [...autopilot(state), TICK];
  };
  playBoth(snake, { size: 12, mode: 'rush', food: 'mixed', seed: 1 }, watch, 4000);
  expect(shrunk).toBe(true);
});

const level = [
  '#'.repeat(22),
  ...['@$.', '', ' **  *', '  * '].map((row) => `#${row.padEnd(20)}#`),
  ...Array(14).fill(`#${'*'.repeat(20)}#`),
  '#'.repeat(22),
].join('\n');

test('a crowd of boxes is stepped as the reducer plays it', () => {
  const walks = fc.array(fc.constantFrom(...moves('udlr')), { minLength: 60, maxLength: 60 });
  check(
    fc.property(walks, (walk) => void playBoth(sokoban, { level }, (_, step) => [walk[step]], 60)),
    20,
  );
  expect(playBoth(sokoban, { level }, () => moves('r'), 1).outcome).toBe('won');
});

test('a loaded crowd of boxes undoes through whole states', () => {
  const lap = moves('drdurrldu'.concat('lr'.repeat(40)));
  let played = lap.reduce((run, move) => play(run, move), startRun(sokoban, { level }));
  let loaded = loadRun(sokoban, toReplay(played));
  expect(played.state.moves).toBeGreaterThan(64);
  for (; played.canUndo; [played, loaded] = [undo(played), undo(loaded)]) {
    expect(JSON.stringify(loaded.state)).toBe(JSON.stringify(played.state));
  }
});

test("a host's variant of a game is shown whole states", () => {
  const counts = [];
  const reduce = (state, action) => (
    counts.push(state.boxes.length),
    sokoban.reduce(state, action)
  );
  loadRun({ ...sokoban, reduce }, toReplay(play(startRun(sokoban, { level }), ...moves('dd'))));
  expect(counts).toEqual([285, 285]);
});
