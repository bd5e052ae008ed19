import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { check, refusalOf, turn, viaJson } from '../../test/support';
import { encodeReplay, loadRun, snake, startRun, toReplay, verifyReplay } from '..';
import { BitWriter } from './bits';
import { LOAD_LIMITS } from './limits';
import { openSource } from './source';

const EMPTY = toReplay(startRun(snake));

/** Unpacks a string, and plays nothing. */
function decode(text) {
  const { fields, entries } = openSource(text, LOAD_LIMITS);
  return { ...fields, log: [...entries] };
}

/** Builds a string from the documented layout: a header, then the log's bits. */
function assemble(fields, logBits = '') {
  const { log, ...rest } = EMPTY;
  const header = JSON.stringify({ ...rest, actions: [], next: [], count: 0, ...fields });
  const bits = new BitWriter();
  bits.writeCount(header.length);
  for (const character of header) bits.write(character.charCodeAt(0), 7);
  for (const bit of logBits.replaceAll(' ', '')) bits.write(Number(bit), 1);
  return `G1.${bits.finish()}`;
}

test('any log of any JSON comes back as it was, from URL-safe characters', () => {
  const json = fc.jsonValue({ maxDepth: 2, stringUnit: 'binary' }).map(viaJson);
  const wait = fc.oneof(fc.nat(5), fc.nat(2 ** 31 - 1));
  const entry = fc.tuple(wait, fc.array(fc.oneof(fc.nat(5), json), { minLength: 1, maxLength: 4 }));
  const property = fc.property(
    json,
    fc.array(entry, { maxLength: 30, size: 'max' }),
    (setup, entries) => {
      let ticks = 0;
      const log = entries.map(([waited, actions]) => [(ticks += waited), ...actions]);
      const replay = { ...EMPTY, setup, log, ticks, meta: { assisted: true } };
      const text = encodeReplay(replay);
      expect(text).toMatch(/^G1\.[\w-]+$/);
      expect(decode(text)).toEqual(replay);
    },
  );
  check(property, 200);
});

test('the layout is the documented one', () => {
  const [left, up, down] = ['left', 'up', 'down'].map(turn);
  const log = [
    [1, left, up],
    [13, left],
    [15, down],
  ];
  const fields = { ticks: 20, actions: [left, up, down], next: [[1, 2], [0], []], count: 4 };
  expect(encodeReplay({ ...EMPTY, log, ticks: 20 })).toBe(
    assemble(fields, '01  11 1 0  11 0001011  10 1'),
  );
});

describe('a five-minute game of Snake is under 2 kB', () => {
  const TICKS = (5 * 60_000) / 125;
  const setup = snake.setup({ seed: '123e4567-e89b-12d3-a456-426614174000' });
  const meta = { assisted: false, elapsedMs: 300_000.123456789 };
  const TURNS = 'left up left down right up right down'.split(' ').map(turn);

  // At most one turn a tick is taken, so these are as dense as play can be.
  test.each([
    ['a turn on every step', 1, (tick, next) => [[tick, next()]]],
    ['a turn on every other step', 2, (tick, next) => [[tick, next()]]],
    [
      'double turns',
      2,
      (tick, next) => [
        [tick, next()],
        [tick, next()],
      ],
    ],
    ['double turns in one entry', 2, (tick, next) => [[tick, next(), next()]]],
    ['double turns with a rest', 3, (tick, next) => [[tick, next(), next()]]],
  ])('%s', (_, period, entriesAt) => {
    let taken = 0;
    const next = () => TURNS[taken++ % TURNS.length];
    const log = Array.from({ length: TICKS / period }, (_, at) =>
      entriesAt(at * period, next),
    ).flat();
    expect(encodeReplay({ ...EMPTY, setup, log, ticks: TICKS, meta }).length).toBeLessThan(2000);
  });

  test('a legal game with a turn on every step', () => {
    const log = Array.from({ length: TICKS }, (_, tick) => [tick, turn(tick % 2 ? 'up' : 'left')]);
    const text = encodeReplay({ ...EMPTY, setup, log, ticks: TICKS });
    expect(loadRun(snake, text)).toMatchObject({ ticks: TICKS, state: { outcome: 'playing' } });
    expect(text.length).toBeLessThan(2000);
  });
});

describe('what cannot be represented is refused', () => {
  const cycle = {};
  cycle.self = cycle;

  test.each([
    ['NaN', { ticks: NaN }],
    ['Infinity', { setup: { size: Infinity } }],
    ['a BigInt', { setup: { seed: 1n } }],
    ['a function', { log: [[0, () => {}]] }],
    ['an undefined action', { log: [[0, undefined]] }],
    ['a hole', { setup: { tiles: Array(4) } }],
    ['a Map', { setup: new Map([['seed', 1]]) }],
    ['a cycle', { setup: cycle }],
  ])('%s', (_, change) => {
    expect(refusalOf(() => encodeReplay({ ...EMPTY, ...change })).code).toBe('malformed-replay');
  });

  test('anything but an object', () => {
    expect(refusalOf(() => encodeReplay(null)).code).toBe('malformed-replay');
  });

  test('a wait of 2³¹ ticks', () => {
    const replay = { ...EMPTY, log: [[2 ** 31, turn('left')]], ticks: 2 ** 31 };
    expect(refusalOf(() => encodeReplay(replay)).code).toBe('too-many-ticks');
  });
});

test.each([
  ['too-many-actions', 'a trillion actions', assemble({ count: 1e12 })],
  ['too-many-ticks', 'a trillion ticks', assemble({ ticks: 1e12 })],
  ['unknown-format', 'a later prefix', assemble({}).replace('G1.', 'G2.')],
  ['malformed-replay', 'a negative count', assemble({ count: -1 })],
  ['malformed-replay', 'more actions than bits', assemble({ count: 1e5, next: [[0]] })],
  ['malformed-replay', 'an action outside the dictionary', assemble({ count: 1 }, '00')],
  [
    'malformed-replay',
    'no list of followers',
    assemble({ actions: [turn('left')], count: 2 }, '00 00'),
  ],
  ['malformed-replay', 'no first entry', assemble({ actions: [turn('left')], count: 1 }, '11 1')],
  ['malformed-replay', 'an endless number', `G1.${'A'.repeat(100)}`],
  ['malformed-replay', 'a header of a billion characters', 'G1.AAAAB______'],
  ['malformed-replay', 'data after its end', `${assemble({})}A`],
])('%s for a short string with %s', (code, _, text) => {
  expect(verifyReplay(snake, text, { expect: {} }).error?.code).toBe(code);
});
