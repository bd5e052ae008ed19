import fc from 'fast-check';
import { expect, test } from 'vitest';
import { check, moves } from '../../../test/support';
import { loadRun, play, sokoban, startRun, toReplay, undo } from '../..';
import { createStepper } from '../../replay/stepper';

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
