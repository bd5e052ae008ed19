import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as core from '../src';
import { encodeReplay, loadRun, toReplay, verifyReplay } from '../src';
import { SUBJECTS, TIMED_SUBJECTS, actionsOf, runsOf } from './subjects';
import { TICK, check, deepFreeze, reduceAll, refusalOf, viaJson } from './support';

const nearMisses = ['move', 'turn', 'press', 'release'].flatMap((type) => [
  { type },
  ...[null, 0, 'UP', 'constructor', '__proto__', ['up'], ['fire']].map((value) => ({
    type,
    direction: value,
    control: value,
  })),
]);
const BAD_ACTIONS = [undefined, null, 0, 'tick', [], {}, { type: '@@redux/INIT' }, ...nearMisses];

test('every exported game is a subject of this suite', () => {
  const games = Object.values(core).filter((value) => 'rulesVersion' in value);
  expect(new Set(SUBJECTS.map(({ game }) => game))).toEqual(new Set(games));
});

const ALL_SUBJECTS = [...SUBJECTS, ...TIMED_SUBJECTS];

/** The refusal of an unknown option lists the known ones, those left out of a setup too. */
function optionNamesOf(game) {
  const [known] = refusalOf(() => game.setup({ unknown: 1 })).message.split(', not ');
  return known.match(/(?<=")\w+(?=")/g);
}

describe.each([...new Set(SUBJECTS.map(({ game }) => game))])('the options of $id', (game) => {
  const samples = ALL_SUBJECTS.filter((subject) => subject.game === game).flatMap(({ options }) =>
    fc.sample(options, { seed: 1, numRuns: 10 }),
  );

  test('are all drawn by this suite', () => {
    const isDrawn = (name) => samples.some((drawn) => drawn[name] !== undefined);
    expect(optionNamesOf(game)).toEqual(expect.arrayContaining(Object.keys(game.setup())));
    expect(optionNamesOf(game).filter((name) => !isDrawn(name))).toEqual([]);
  });

  test.each(optionNamesOf(game))('take null for %s as unset', (name) => {
    for (const drawn of samples) {
      expect(JSON.stringify(game.setup({ ...drawn, [name]: null }))).toBe(
        JSON.stringify(game.setup({ ...drawn, [name]: undefined })),
      );
    }
  });
});

describe.each(ALL_SUBJECTS)('$name', (subject) => {
  const { game, options } = subject;
  const checkPlays = (inspect, games = 20) =>
    check(fc.property(options, actionsOf(subject), inspect), games);

  test('the reducer changes neither its state nor its action', () => {
    checkPlays((drawn, actions) => {
      let state = game.init(deepFreeze(drawn));
      for (const action of actions) state = game.reduce(deepFreeze(state), deepFreeze(action));
      expect(state).toEqual(reduceAll(game, game.init(drawn), actions));
    });
  });

  test('a state gives the same game twice, with another game played in between', () => {
    checkPlays((drawn, actions) => {
      const first = game.init(drawn);
      let [state, other] = [first, game.init()];
      for (const action of actions) {
        state = game.reduce(state, action);
        other = game.reduce(other, action);
      }
      expect(reduceAll(game, first, actions)).toEqual(state);
    });
  });

  test('a state is plain JSON, and plays on alike from its copy', () => {
    checkPlays((drawn, actions) => {
      const rest = actions.slice(actions.length >> 1);
      const state = reduceAll(game, game.init(drawn), actions.slice(0, actions.length >> 1));
      expect(viaJson(state)).toStrictEqual(state);
      expect(reduceAll(game, viaJson(state), rest)).toStrictEqual(reduceAll(game, state, rest));
    });
  });

  test('events are pure and plain JSON, and account for the score', () => {
    let heard = 0;
    checkPlays((drawn, actions) => {
      let before = deepFreeze(game.init(drawn));
      // A puzzle scores a point for each move, and each move is one event.
      const pointsOf = (event) => (game.best === 'lowest' ? 1 : (event.points ?? 0));
      let points = 0;
      for (const action of actions) {
        const after = deepFreeze(game.reduce(before, action));
        const events = game.events(before, action, after);
        if (events.length > 0) {
          expect(after).not.toBe(before);
          expect(viaJson(events)).toStrictEqual(events);
          expect(game.events(viaJson(before), action, viaJson(after))).toStrictEqual(events);
          for (const event of events) expect(event.type).toBeTypeOf('string');
        }
        for (const event of events) points += pointsOf(event);
        heard += events.length;
        before = after;
      }
      expect(points).toBe(game.summary(before).score);
    }, 8);
    expect(heard).toBeGreaterThan(0);
  });

  test('an unknown or malformed action returns the same state', () => {
    const junk = fc.array(fc.anything());
    const property = fc.property(runsOf(subject), junk, ({ state }, drawn) => {
      for (const action of [...BAD_ACTIONS, ...drawn])
        expect(game.reduce(state, action)).toBe(state);
    });
    check(property, 20);
  });

  test('an ended game ignores every action', () => {
    checkPlays((drawn, actions) => {
      const ended = { ...game.init(drawn), outcome: 'lost' };
      expect(reduceAll(game, ended, [TICK, ...actions])).toBe(ended);
    });
  });

  test('ticks matter only to a game with a clock', () => {
    const state = game.init();
    expect(game.reduce(state, TICK) !== state).toBe(game.tickMs?.(state) > 0);
  });

  test("parseAction keeps a player's action, less extra fields, and refuses the rest", () => {
    checkPlays((_, actions) => {
      for (const action of new Set(actions)) {
        if (action !== TICK) expect(game.parseAction({ ...action, x: 1 })).toStrictEqual(action);
      }
    });
    for (const action of [TICK, ...BAD_ACTIONS]) {
      expect(refusalOf(() => game.parseAction(action)).code).toBe('invalid-action');
    }
  });

  test('a setup is plain JSON, is its own setup, and starts the same game', () => {
    check(
      fc.property(options, (drawn) => {
        const setup = game.setup(drawn);
        expect(viaJson(setup)).toStrictEqual(setup);
        expect(JSON.stringify(game.setup(setup))).toBe(JSON.stringify(setup));
        expect(game.init(setup)).toEqual(game.init(drawn));
      }),
    );
  });

  test('any value of an option is either accepted or refused with a GameError', () => {
    const name = fc.constantFrom(...optionNamesOf(game));
    const value = fc.anything({ withBigInt: true, withNullPrototype: true, withSparseArray: true });
    const property = fc.property(name, value, (key, drawn) => {
      let setup;
      try {
        setup = game.setup({ [key]: drawn });
      } catch (error) {
        return error instanceof core.GameError;
      }
      return game.summary(game.init(setup)).outcome === 'playing';
    });
    check(property, 300);
  });

  test('options that are no object, or have an unknown name, are refused', () => {
    for (const bad of [null, 3, 'easy', [], { sise: 4 }]) {
      expect(refusalOf(() => game.init(bad)).code).toBe('invalid-option');
    }
    expect(refusalOf(() => game.setup({ sise: 4 })).message).toContain('"sise"');
    expect(game.setup({ sise: undefined })).toEqual(game.setup());
  });

  test('a replay survives as object, JSON and string, after undo, redo and restart', () => {
    const property = fc.property(runsOf(subject), (run) => {
      const replay = deepFreeze(toReplay(run));
      for (const input of [replay, JSON.stringify(replay), encodeReplay(replay)]) {
        const loaded = loadRun(game, input);
        expect(loaded.state).toEqual(run.state);
        expect(toReplay(loaded)).toStrictEqual(replay);
        const summary = game.summary(run.state);
        expect(verifyReplay(game, input, { expect: run.setup })).toMatchObject(
          summary.outcome === 'playing'
            ? { ok: false, error: { code: 'unfinished' } }
            : { ok: true, summary, ticks: run.ticks },
        );
      }
    });
    check(property, 25);
  });
});
