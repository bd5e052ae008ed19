import { describe, expect, test } from 'vitest';
import { moves, ticks } from '../../test/support';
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
import { createAutopilot } from '../games/snake/autopilot';

const OPTIONS = { size: 9, edges: 'walls' };
const LOST = toReplay(play(startRun(snake, OPTIONS), ...ticks(9)));

describe('the options fail closed', () => {
  test.each([
    ['no options', undefined, /expect is missing. Write verifyReplay\(/],
    ['null options', null, /expect is missing/],
    ['no expect', {}, /expect is undefined. Write/],
    ['a misspelt expect', { expected: OPTIONS }, /\{ expect: options \}/],
    ['the options in place of expect', OPTIONS, /\{ expect: options \}/],
    ['a misspelt limit', { expect: OPTIONS, maxTick: 1 }, /"maxTicks".*not "maxTick"/],
    ['a null expect', { expect: null }, /expect is null/],
    ['a false expect', { expect: false }, /expect is false/],
    ['an empty list of rows', { expect: [] }, /expect is an array/],
    ['unparsed JSON', { expect: '{}' }, /expect is "\{\}"/],
    ['a look-up with no await', { expect: Promise.resolve(OPTIONS) }, /expect is a Promise/],
    ['a Map', { expect: new Map() }, /expect is a Map/],
    [
      'a seed that was not found',
      { expect: { ...OPTIONS, seed: undefined } },
      /expect.seed is undefined/,
    ],
    ['a null seed', { expect: { ...OPTIONS, seed: null } }, /expect.seed is null/],
    [
      'a time limit that was not found',
      { expect: { ...OPTIONS, timeLimitMs: undefined } },
      /timeLimitMs/,
    ],
    ['a misspelt field', { expect: { ...OPTIONS, sead: 1 } }, /not "sead"/],
  ])('%s', (_, options, message) => {
    for (const input of [LOST, 'not even a replay']) {
      const { error } = verifyReplay(snake, input, options);
      expect(error.code).toBe('invalid-option');
      expect(error.message).toMatch(message);
    }
  });

  test("a broken level in expect is the verifier's fault", () => {
    const { error } = verifyReplay(sokoban, toReplay(startRun(sokoban)), { expect: { level: '' } });
    expect(error.code).toBe('invalid-option');
  });

  test('a null that the setup keeps is a value', () => {
    const game = {
      ...snake,
      setup: ({ bonus = 1 }) => ({ bonus }),
      init: () => snake.init(OPTIONS),
    };
    const replay = { ...LOST, setup: { bonus: null } };
    expect(verifyReplay(game, replay, { expect: { bonus: null } }).ok).toBe(true);
  });
});

test("a puzzle of the player's own is refused", () => {
  const onePush = play(startRun(sokoban, { level: '#####\n#@$.#\n#####' }), ...moves('r'));
  const solved = startRun(slidingPuzzle, { tiles: [1, 2, 3, 0] });
  for (const run of [onePush, solved]) {
    expect(verifyReplay(run.game, toReplay(run), { expect: {} }).error.code).toBe('setup-mismatch');
  }
});

test('an unfinished game is refused, and loadRun reads it', () => {
  const replay = toReplay(startRun(slidingPuzzle));
  expect(verifyReplay(slidingPuzzle, replay, { expect: {} }).error.code).toBe('unfinished');
  expect(loadRun(slidingPuzzle, replay).state.outcome).toBe('playing');
});

test('assisted is what the replay says', () => {
  const assistedOf = (meta) =>
    verifyReplay(snake, encodeReplay({ ...LOST, meta }), { expect: OPTIONS }).assisted;
  expect([undefined, { assisted: false }, { assisted: true }].map(assistedOf)).toEqual([
    false,
    false,
    true,
  ]);
});

test('durationMs adds up ticks that quicken, whatever time the replay claims', () => {
  const options = { mode: 'rush', targetScore: 30 };
  const pilot = createAutopilot();
  let run = startRun(snake, options);
  let durationMs = 0;
  while (run.state.outcome === 'playing') {
    durationMs += run.state.tickMs;
    run = play(run, ...pilot(run.state), ...ticks(1));
  }
  const replay = { ...toReplay(run), meta: { elapsedMs: 1 } };
  expect(verifyReplay(snake, replay, { expect: options }).durationMs).toBe(durationMs);
  expect(durationMs).toBeLessThan(run.ticks * snake.init(options).tickMs);
});

test('a puzzle takes no time', () => {
  const won = toReplay(play(startRun(sokoban), ...moves('uuuulDullDDDuurrDLulD')));
  expect(verifyReplay(sokoban, won, { expect: {} }).durationMs).toBe(0);
});

test('the default limits are 1 MB, 200,000 ticks and 100,000 actions', () => {
  const codeOf = (game, input) => verifyReplay(game, input, { expect: {} }).error.code;
  const start = toReplay(startRun(snake));
  expect(codeOf(snake, JSON.stringify(start).padEnd(2 ** 20))).toBe('unfinished');
  expect(codeOf(snake, JSON.stringify(start).padEnd(2 ** 20 + 1))).toBe('too-large');
  expect(codeOf(snake, { ...start, ticks: 200_000 })).toBe('unfinished');
  expect(codeOf(snake, { ...start, ticks: 200_001 })).toBe('too-many-ticks');
  const log = moves('ud'.repeat(50_000)).map((move) => [0, move]);
  const pacing = { ...toReplay(startRun(sokoban)), log };
  expect(codeOf(sokoban, pacing)).toBe('unfinished');
  expect(codeOf(sokoban, { ...pacing, log: [...log, log[0]] })).toBe('too-many-actions');
});
