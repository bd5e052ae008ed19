import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameError, encodeReplay, loadRun, toReplay, verifyReplay } from '../src';
import { SUBJECTS, runsOf } from './subjects';
import { TICK, check, refusalOf, viaJson } from './support';

const LIMITS = { maxTicks: 10_000, maxActions: 1000 };

const junk = fc.oneof(
  fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true, maxDepth: 2 }),
  fc.nat(20),
  fc.constantFrom(TICK, -1, 2 ** 31, 2 ** 53, Infinity, 'left', 'fire', '__proto__'),
);

/** Each place in a value that holds another, as its owner and key. */
const slotsOf = (value) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
    : [];

describe.each(SUBJECTS)('a mutated replay of $name', (subject) => {
  const replays = fc.constantFrom(
    ...fc.sample(runsOf(subject), { seed: 1, numRuns: 8 }).map(toReplay),
  );

  /** A hang shows as steps past the limits, and a crash as the error's `cause`. */
  function expectVerdict(input, setup) {
    const options = { ...LIMITS, expect: setup };
    let steps = 0;
    const reduce = (state, action) => {
      if (++steps > LIMITS.maxTicks + LIMITS.maxActions) throw new Error('Past the limits');
      return subject.game.reduce(state, action);
    };
    const verdict = verifyReplay({ ...subject.game, reduce }, input, options);
    const load = () => loadRun(subject.game, input, options);
    if (verdict.ok) {
      expect(subject.game.summary(load().state)).toEqual(verdict.summary);
    } else if (verdict.error.code === 'unfinished') {
      expect(subject.game.summary(load().state).outcome).toBe('playing');
    } else {
      expect(verdict.error).toBeInstanceOf(GameError);
      expect(verdict.error.cause).toBeUndefined();
      expect(refusalOf(load).code).toBe(verdict.error.code);
    }
  }

  test('gets a verdict when a value is replaced, removed or moved', () => {
    const edit = fc.constantFrom('replace', 'remove', 'swap');
    const place = fc.oneof(fc.nat(12), fc.nat());
    const property = fc.property(
      replays,
      edit,
      place,
      place,
      junk,
      (replay, kind, from, to, value) => {
        const copy = viaJson(replay);
        const slots = slotsOf(copy);
        const [[owner, key], [other, otherKey]] = [from, to].map((at) => slots[at % slots.length]);
        if (kind === 'replace') owner[key] = value;
        else if (kind === 'swap')
          [owner[key], other[otherKey]] = viaJson([other[otherKey], owner[key]]);
        else if (Array.isArray(owner)) owner.splice(key, 1);
        else delete owner[key];
        expectVerdict(copy, replay.setup);
      },
    );
    check(property, 300);
  });

  test('gets a verdict when its text is edited', () => {
    const spell = fc.constantFrom(JSON.stringify, encodeReplay);
    const insert = fc.oneof(fc.stringMatching(/^[\w-]$/), fc.string({ maxLength: 3 }));
    const property = fc.property(
      replays,
      spell,
      fc.nat(),
      fc.nat(2),
      insert,
      (replay, write, at, cut, added) => {
        const text = write(replay);
        const start = at % text.length;
        expectVerdict(text.slice(0, start) + added + text.slice(start + cut), replay.setup);
      },
    );
    check(property, 300);
  });
});
