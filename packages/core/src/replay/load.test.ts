import { describe, expect, test, vi } from 'vitest';
import { TICK, moves, refusalOf, ticks, turn } from '../../test/support';
import {
  encodeReplay,
  loadRun,
  play,
  slidingPuzzle,
  snake,
  sokoban,
  startRun,
  toReplay,
  verifyReplay,
} from '..';
import { BitWriter } from './bits';

const OPTIONS = { size: 9, seed: 'monday', edges: 'walls' };
const LEFT = turn('left');
const UP = turn('up');
/** Turns at ticks 1 and 2, and meets the wall on tick 6. */
const REPLAY = toReplay(play(startRun(snake, OPTIONS), TICK, LEFT, TICK, UP, ...ticks(4)));
const MEGABYTE = 1024 * 1024;

const LIMITS = { maxTicks: 1_000_000, maxActions: 1_000_000, maxBytes: 16 * MEGABYTE };
const verify = (game, input, options?) =>
  verifyReplay(game, input, { expect: OPTIONS, ...LIMITS, ...options });
const codeOf = (input, options?, game = snake) => verify(game, input, options).error?.code;

describe('a legal replay', () => {
  test('its result is recomputed, whatever it claims', () => {
    const claimed = { ...REPLAY, score: 99, summary: { score: 99 }, meta: { score: 99 } };
    expect(verify(snake, claimed, { expect: OPTIONS })).toEqual({
      ok: true,
      summary: { outcome: 'lost', score: 0, length: 3 },
      ticks: 6,
      durationMs: 750,
      assisted: false,
    });
  });

  test('expect may spell the setup another way', () => {
    const spelt = { edges: 'walls', tickMs: 125, size: { columns: 9, rows: 9 }, seed: 'monday' };
    expect(verify(snake, REPLAY, { expect: spelt }).ok).toBe(true);
  });

  test('white space around a string is ignored', () => {
    expect(verify(snake, ` ${encodeReplay(REPLAY)}\r\n`).ok).toBe(true);
  });

  test('an option that is null is unset', () => {
    const unset = { maxTicks: null, maxActions: null, maxBytes: null };
    expect(verify(snake, REPLAY, unset).ok).toBe(true);
    expect(loadRun(snake, REPLAY, { expect: { ...OPTIONS, tickMs: null } }).ticks).toBe(6);
  });

  test('a null expect, as from a failed look-up, lets nothing pass', () => {
    expect(refusalOf(() => loadRun(snake, REPLAY, { expect: null })).code).toBe('invalid-option');
  });

  test('only well-formed notes are restored', () => {
    const meta = { assisted: 'no', elapsedMs: -5, name: 'x' };
    expect(loadRun(snake, { ...REPLAY, meta }).meta).toStrictEqual({ elapsedMs: 0 });
  });
});

describe('refusals', () => {
  test.each([
    ['wrong-game', { game: 'sokoban' }],
    ['unknown-format', { format: 2 }],
    ['unknown-rules-version', { rulesVersion: 2 }],
    ['setup-mismatch', { setup: { ...REPLAY.setup, seed: 'sunday' } }],
    ['setup-mismatch', { setup: { ...REPLAY.setup, tickMs: 2000 } }],
    ['invalid-option', { setup: { size: 1e9 } }],
    ['tick-as-action', { log: [[1, TICK]] }],
    ['tick-as-action', { log: [[1, LEFT, TICK]] }],
    ['ticks-out-of-order', { log: [[7, LEFT]] }],
    ['action-without-effect', { log: [[1, UP]] }],
    ['action-without-effect', { log: [[1, LEFT, LEFT]] }],
    ['action-after-end', { log: [...REPLAY.log, [6, LEFT]] }],
    ['action-after-end', { ticks: 7 }],
    ['too-many-ticks', { ticks: 1_000_001 }],
    ['malformed-replay', { log: [[1, { type: 'eat' }]] }],
    ['malformed-replay', { log: [[1, null]] }],
    ['malformed-replay', { ticks: 6.5 }],
    ['malformed-replay', { ticks: -1 }],
    ['malformed-replay', { ticks: '6' }],
    ['malformed-replay', { meta: 'fast' }],
    ...['format', 'game', 'rulesVersion', 'setup', 'ticks'].map((field) => [
      'malformed-replay',
      { [field]: undefined },
    ]),
  ])('%s, in each of the three forms: %j', (code, change) => {
    const replay = { ...REPLAY, ...change };
    for (const input of [replay, JSON.stringify(replay), encodeReplay(replay)]) {
      expect(codeOf(input, { expect: OPTIONS })).toBe(code);
      expect(refusalOf(() => loadRun(snake, input, { expect: OPTIONS })).code).toBe(code);
    }
  });

  test.each([
    [
      'ticks-out-of-order',
      [
        [2, LEFT],
        [1, UP],
      ],
    ],
    ['malformed-replay', undefined],
    ['malformed-replay', { length: 0 }],
    ['malformed-replay', [null]],
    ['malformed-replay', [[1]]],
    ['malformed-replay', [[-1, LEFT]]],
    ['malformed-replay', [[1.5, LEFT]]],
    ['malformed-replay', [['1', LEFT]]],
  ])('%s, from the encoder too, for the log %j', (code, log) => {
    expect(codeOf({ ...REPLAY, log })).toBe(code);
    expect(refusalOf(() => encodeReplay({ ...REPLAY, log })).code).toBe(code);
  });

  test.each([[undefined], [null], [7], [[]], [{}], [''], ['null'], ['hello'], ['G1.'], ['G1.A+']])(
    '%j is malformed',
    (input) => {
      expect(codeOf(input)).toBe('malformed-replay');
    },
  );

  test('every truncation is malformed', () => {
    for (const text of [JSON.stringify(REPLAY), encodeReplay(REPLAY)]) {
      for (let length = 0; length < text.length; length++) {
        expect(codeOf(text.slice(0, length))).toBe('malformed-replay');
      }
    }
  });

  test('an object that throws when read is malformed', () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    expect(codeOf(proxy)).toBe('malformed-replay');
  });

  test('a puzzle has no ticks, no move into a wall and none after the win', () => {
    const won = toReplay(play(startRun(sokoban), ...moves('uuuulDullDDDuurrDLulD')));
    const code = (change) => codeOf({ ...won, ...change }, { expect: {} }, sokoban);
    expect(code({ log: [], ticks: 1 })).toBe('action-without-effect');
    expect(code({ log: [[0, ...moves('r')]] })).toBe('action-without-effect');
    expect(code({ log: [...won.log, [0, ...moves('u')]] })).toBe('action-after-end');
  });

  test("tiles of the player's own are not the expected shuffle", () => {
    const easy = toReplay(startRun(slidingPuzzle, { tiles: [1, 2, 0, 3] }));
    expect(codeOf(easy, { expect: { size: 2 } }, slidingPuzzle)).toBe('setup-mismatch');
  });

  test('a message names the place', () => {
    const { error } = verify(snake, {
      ...REPLAY,
      log: [
        [1, LEFT],
        [2, LEFT],
      ],
    });
    expect(error.message).toBe('log[1] has no effect');
  });

  test.each([{ maxTicks: NaN }, { maxActions: -1 }, { maxBytes: '9' }, { expect: { size: 1 } }])(
    "the verifier's own bad option is reported, never skipped: %j",
    (options) => {
      expect(codeOf(REPLAY, options)).toBe('invalid-option');
    },
  );
});

describe('limits', () => {
  function codeBeforePlay(input, options?) {
    const game = { ...snake, init: vi.fn(), reduce: vi.fn() };
    const code = codeOf(input, options, game);
    expect(game.init).not.toHaveBeenCalled();
    return code;
  }

  test.each([(replay) => replay, JSON.stringify, encodeReplay])(
    'a replay may meet its limits, and one more is refused before any play: form %#',
    (spell) => {
      const input = spell(REPLAY);
      expect(verify(snake, input, { maxTicks: 6, maxActions: 2 }).ok).toBe(true);
      expect(codeBeforePlay(input, { maxTicks: 5 })).toBe('too-many-ticks');
      expect(codeBeforePlay(input, { maxActions: 1 })).toBe('too-many-actions');
    },
  );

  test('the default is a million actions, however they are grouped', () => {
    const withLog = (log) => ({ ...toReplay(startRun(sokoban)), log });
    const [up, down] = moves('ud');
    const log = Array.from({ length: 1_000_000 }, (_, index) => [0, index % 2 ? down : up]);
    expect(loadRun(sokoban, withLog(log)).state.moves).toBe(1_000_000);
    for (const longer of [[...log, [0, up]], [Array(1_000_002).fill(0)]]) {
      expect(codeBeforePlay({ ...REPLAY, log: longer })).toBe('too-many-actions');
    }
  });

  test('a string over 16 MB is refused', () => {
    const text = JSON.stringify(REPLAY);
    expect(verify(snake, text.padEnd(16 * MEGABYTE)).ok).toBe(true);
    expect(codeBeforePlay(text.padEnd(16 * MEGABYTE + 1))).toBe('too-large');
    expect(codeBeforePlay('G1.'.padEnd(17 * MEGABYTE, 'A'))).toBe('too-large');
  });

  test.each([JSON.stringify, encodeReplay])('a string may meet maxBytes: form %#', (spell) => {
    const text = spell(REPLAY);
    expect(codeOf(text, { maxBytes: text.length })).toBeUndefined();
    expect(codeBeforePlay(text, { maxBytes: text.length - 1 })).toBe('too-large');
    expect(refusalOf(() => loadRun(snake, text, { maxBytes: 10 })).code).toBe('too-large');
  });

  test('maxBytes holds an object too, and may be raised', () => {
    expect(codeBeforePlay({ ...REPLAY, note: 'x'.repeat(1000) }, { maxBytes: 1000 })).toBe(
      'too-large',
    );
    const long = { ...REPLAY, note: 'x'.repeat(17 * MEGABYTE) };
    expect(codeOf(long, { maxBytes: 18 * MEGABYTE })).toBeUndefined();
  });

  test('JSON over 16 MB is refused whatever maxBytes is, as a header too', () => {
    const header = new BitWriter();
    header.writeCount(17 * MEGABYTE);
    for (const start of [JSON.stringify(REPLAY), `G1.${header.finish()}`]) {
      expect(codeOf(start.padEnd(20 * MEGABYTE, 'A'), { maxBytes: 2 ** 30 })).toBe('too-large');
    }
  });

  test('a wrong setup is refused before its log is read', () => {
    const damaged = `${encodeReplay(REPLAY)}AA`;
    expect(codeBeforePlay(damaged, { expect: {} })).toBe('setup-mismatch');
    expect(codeBeforePlay(damaged)).toBe('malformed-replay');
  });

  test("a host's own game may have a setup of any size", () => {
    const game = { ...snake, id: 'own', setup: (setup) => setup, init: () => snake.init() };
    const setup = { cells: Array(100_001).fill(0) };
    const text = JSON.stringify({ ...REPLAY, game: 'own', setup });
    expect(loadRun(game, text).setup.cells).toHaveLength(100_001);
  });

  test('a string is measured in bytes of UTF-8', () => {
    const padded = (symbol, count) =>
      JSON.stringify({ ...REPLAY, note: symbol.repeat(count * MEGABYTE) });
    expect(codeBeforePlay(padded('蛇', 6))).toBe('too-large');
    expect(verify(snake, padded('é', 7)).ok).toBe(true);
  });

  const text = 'x'.repeat(17 * MEGABYTE);
  const cycle = { text: 'x'.repeat(1000) };
  cycle.self = cycle;
  test.each([
    ['its notes', { meta: { text } }],
    ['its setup', { setup: { seed: text } }],
    ['a key', { [text]: 1 }],
    ['an action', { log: [[1, { ...LEFT, text }]] }],
    ['many short strings', { extra: Array(17_000).fill(cycle.text) }],
    ['a sparse array', { extra: Array(2 ** 32 - 1) }],
    ['bytes', { extra: new Uint8Array(17 * MEGABYTE) }],
    ['a cycle', { cycle }],
  ])('an object that is over 16 MB through %s is refused', (_, change) => {
    expect(codeBeforePlay({ ...REPLAY, ...change })).toBe('too-large');
  });

  test('each tick and action is played once', () => {
    const game = { ...snake, reduce: vi.fn(snake.reduce) };
    verify(game, REPLAY);
    loadRun(game, REPLAY);
    expect(game.reduce).toHaveBeenCalledTimes(2 * (6 + 2));
  });
});
