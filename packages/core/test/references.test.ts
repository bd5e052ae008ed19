import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { encodeReplay, loadRun, toReplay, verifyReplay } from '../src';
import { REFERENCES } from './references';
import { SUBJECTS } from './subjects';

describe.each(REFERENCES)('$name', ({ replay, encoded, summary, state }) => {
  const { game } = SUBJECTS.find((subject) => subject.game.id === replay.game);

  test.each([
    ['object', replay],
    ['JSON', JSON.stringify(replay)],
    ['encoded string', encoded],
  ])('its %s gives the recorded result', (_, input) => {
    const verdict = verifyReplay(game, input, { expect: replay.setup });
    expect(verdict).toMatchObject(
      summary.outcome === 'playing'
        ? { ok: false, error: { code: 'unfinished' } }
        : { ok: true, summary, ticks: replay.ticks },
    );
    const run = loadRun(game, input);
    expect(game.summary(run.state)).toMatchObject(summary);
    expect(run.state).toMatchObject(state);
    expect(toReplay(run)).toEqual(replay);
  });

  test('it still encodes to the recorded string', () => {
    expect(encodeReplay(replay)).toBe(encoded);
  });
});

test.each(SUBJECTS)('$name has a reference replay', ({ game, options }) => {
  const modeOf = (id, { mode, edges, food }) => String([id, mode, edges, food]);
  const [drawn] = fc.sample(options, { seed: 1, numRuns: 1 });
  expect(REFERENCES.map(({ replay }) => modeOf(replay.game, replay.setup))).toContain(
    modeOf(game.id, drawn),
  );
});
