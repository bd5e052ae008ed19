import {
  encodeReplay,
  loadRun,
  play,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  startRun,
  toReplay,
} from '@gamelets/core';
import { createAutopilot } from '@gamelets/core/snake/autopilot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createReferee } from '../src';

const SECRET = 'a secret of thirty-two characters';
const OFFER = { size: 12, tickMs: 100, edges: 'walls', food: 'plain', timeLimitMs: 45_000 };
const LEVEL = { level: '#####\n#@$.#\n#####' };
const TICK = { type: 'tick' };
const MINUTE_MS = 60_000;

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date'], now: 1e12 }));
afterEach(() => void vi.useRealTimers());
const wait = (ms) => vi.setSystemTime(Date.now() + ms);

/** A referee whose table is a map. */
function contest(terms = {}) {
  const entries = new Map();
  const spend = (entry) => !entries.has(entry.ticketId) && !!entries.set(entry.ticketId, entry);
  const referee = createReferee({ game: snake, options: OFFER, secret: SECRET, spend, ...terms });
  return { ...referee, entries };
}

/** Eats until it has `score`, then goes straight on into a wall. */
function playSnake(options, score = 0) {
  const autopilot = createAutopilot();
  let run = startRun(snake, options);
  while (run.state.outcome === 'playing') {
    run = play(run, ...(run.state.score < score ? autopilot(run.state) : []), TICK);
  }
  return toReplay(run);
}

/** A ticket and its game, which has had the time that it takes. */
async function playTicket(referee, request?, score = 0) {
  const { token, options } = await referee.issue(request);
  const replay = playSnake(options, score);
  wait(replay.ticks * OFFER.tickMs);
  return { token, options, replay };
}

const solveLevel = () =>
  toReplay(play(startRun(sokoban, LEVEL), { type: 'move', direction: 'right' }));
const codeOf = async (verdict) => (await verdict).error?.code ?? 'ok';

describe('a verdict', () => {
  test('gives the entry that was recorded, from any referee with the same terms', async () => {
    const { token, replay } = await playTicket(contest(), { player: 'ann', seed: 1 }, 3);
    const other = contest({ options: { ...OFFER, mode: 'classic' } });
    const { ok, ...entry } = await other.judge(token, encodeReplay(replay));
    expect(ok).toBe(true);
    expect(entry).toMatchObject({
      player: 'ann',
      summary: { outcome: 'lost', score: loadRun(snake, replay).state.score },
      durationMs: replay.ticks * 100,
      issuedAt: 1e12,
    });
    expect([...other.entries.values()]).toEqual([entry]);
  });

  test('holds the play, and nothing else that was sent', async () => {
    const referee = contest();
    const { token, replay } = await playTicket(referee, { seed: 1 }, 3);
    const log = replay.log.map(([ticks, action]) => [ticks, { ...action, advert: 'Buy' }]);
    const padded = JSON.stringify({ ...replay, log, advert: 'Buy', meta: { elapsedMs: 1 } });
    expect((await referee.judge(token, padded)).replay).toBe(encodeReplay(replay));
  });

  test('is given once for a ticket, and names the ticket afterwards', async () => {
    const referee = contest();
    const { token, replay } = await playTicket(referee);
    const verdicts = await Promise.all([1, 2, 3].map(() => referee.judge(token, replay)));
    const [{ ticketId }] = referee.entries.values();
    expect(verdicts.filter(({ ok }) => !ok).map(({ error }) => error)).toMatchObject([
      { code: 'ticket-spent', ticketId },
      { code: 'ticket-spent', ticketId },
    ]);
  });

  test('refuses a copied, doctored, helped or missing replay, and keeps the ticket good', async () => {
    const referee = contest();
    const { token, options, replay } = await playTicket(referee);
    for (const [code, input] of [
      ['setup-mismatch', (await playTicket(referee)).replay],
      ['setup-mismatch', playSnake({ ...options, timeLimitMs: 90_000 })],
      ['unfinished', { ...replay, ticks: replay.ticks - 1 }],
      ['assisted', { ...replay, meta: { assisted: true } }],
      ['malformed-replay', ''],
      ['malformed-replay', undefined],
      ['too-large', ' '.repeat(2 ** 21)],
    ]) {
      expect(await codeOf(referee.judge(token, input))).toBe(code);
    }
    expect(referee.entries.size).toBe(0);
    expect(await codeOf(referee.judge(token, replay))).toBe('ok');
  });

  test('needs a win where there is a target', async () => {
    const referee = contest({ options: { ...OFFER, targetScore: 2 } });
    const { token, options } = await referee.issue({ seed: 1 });
    wait(45_000);
    expect(await codeOf(referee.judge(token, playSnake(options)))).toBe('lost');
    expect(await codeOf(referee.judge(token, playSnake(options, 2)))).toBe('ok');
  });

  test('needs a win where the lowest score is best', async () => {
    const referee = contest({ game: { ...snake, best: 'lowest' } });
    const { token, replay } = await playTicket(referee);
    expect(await codeOf(referee.judge(token, replay))).toBe('lost');
  });

  test('is never given if spend fails, or answers anything but true or false', async () => {
    const { token, replay } = await playTicket(contest());
    const judgeWith = (spend) => contest({ spend }).judge(token, replay);
    await expect(judgeWith(() => Promise.reject(new Error('No disk')))).rejects.toThrow('No disk');
    await expect(judgeWith(() => ({ rowsAffected: 0 }))).rejects.toThrow('true or false');
    await expect(judgeWith(() => {})).rejects.toThrow('true or false');
  });
});

describe('a ticket', () => {
  test('has a seed of its own, unless one is named', async () => {
    const { issue } = contest();
    const seedOf = async (request?) => (await issue(request)).options.seed;
    expect(await seedOf()).not.toBe(await seedOf());
    expect(await seedOf({ seed: 'monday' })).toBe('monday');
  });

  test('has no seed where the setup has none', async () => {
    const referee = contest({ game: sokoban, options: LEVEL });
    const { token, options } = await referee.issue();
    expect(options).toEqual(LEVEL);
    expect(await codeOf(referee.judge(token, solveLevel()))).toBe('ok');
    await expect(referee.issue({ seed: 1 })).rejects.toThrow('"seed"');

    const tiles = [1, 2, 0, 3];
    const puzzle = contest({ game: slidingPuzzle, options: { tiles } });
    expect((await puzzle.issue()).options).toEqual(slidingPuzzle.setup({ tiles }));
  });

  test('is refused with any one character changed, added or taken out', async () => {
    const referee = contest();
    const { token, replay } = await playTicket(referee, { player: 'ann' });
    const changed = [...token].flatMap((character, at) =>
      ['', character === 'A' ? 'B' : 'A', ` ${character}`].map(
        (text) => token.slice(0, at) + text + token.slice(at + 1),
      ),
    );
    for (const bad of [...changed, `${token}=`, `${token}\n`, '', null, undefined, [token]]) {
      expect(await codeOf(referee.judge(bad, replay)), String(bad)).toBe('bad-ticket');
    }
  });

  test.each([
    ['secret', { secret: `${SECRET}!` }],
    ['set of options', { options: { ...OFFER, size: 13 } }],
    ['game', { game: { ...snake, id: 'worm' } }],
    ['version of the rules', { game: { ...snake, rulesVersion: 2 } }],
  ])('is refused under another %s', async (_, terms) => {
    const { token, replay } = await playTicket(contest());
    expect(await codeOf(contest(terms).judge(token, replay))).toBe('bad-ticket');
  });

  test('belongs to its player, or else to its sender', async () => {
    const referee = contest();
    const bound = await playTicket(referee, { player: 7 });
    const send = ({ token, replay }, player) => referee.judge(token, replay, { player });
    expect(await codeOf(send(bound, 'bob'))).toBe('bad-ticket');
    expect(await send(bound, '7')).toMatchObject({ ok: true, player: '7' });
    expect(await send(await playTicket(referee), 'bob')).toMatchObject({ player: 'bob' });
  });

  test('holds the longest player and seed', async () => {
    const referee = contest();
    const longest = '\0'.repeat(256);
    const { token, replay } = await playTicket(referee, { player: longest, seed: longest });
    expect((await referee.judge(token, replay)).player).toBe(longest);
  });
});

describe('time', () => {
  test('a game can’t arrive sooner than it takes to play', async () => {
    const referee = contest();
    const { token, replay } = await playTicket(referee, {}, 2);
    wait(-1);
    expect(await codeOf(referee.judge(token, replay))).toBe('too-fast');
    wait(1);
    expect(await codeOf(referee.judge(token, replay))).toBe('ok');
  });

  test.each([
    [45_000 + 5 * MINUTE_MS, {}],
    [60 * MINUTE_MS, { options: { edges: 'walls' } }],
    [50_000, { lifetimeMs: 50_000 }],
  ])('a ticket lasts %i ms under %j', async (lifetimeMs, terms) => {
    const referee = contest(terms);
    const { token, options } = await referee.issue();
    wait(lifetimeMs + 1);
    expect(await codeOf(referee.judge(token, playSnake(options)))).toBe('ticket-expired');
    wait(-1);
    expect(await codeOf(referee.judge(token, playSnake(options)))).toBe('ok');
  });

  test('a replay may have as many ticks as fit in a ticket’s life', async () => {
    const referee = contest({ game: starWar, options: {} });
    const { token, options } = await referee.issue();
    const idleFor = (ticks) => ({ ...toReplay(startRun(starWar, options)), ticks });
    expect(await codeOf(referee.judge(token, idleFor(360_000)))).toBe('action-after-end');
    expect(await codeOf(referee.judge(token, idleFor(360_001)))).toBe('too-many-ticks');
  });
});

describe('a host’s slip', () => {
  test.each([
    [{ secret: undefined }, 'secret must be 32'],
    [{ secret: 'hunter2' }, /^(?!.*hunter2)secret must be 32/],
    [{ spend: undefined }, 'spend must be a function'],
    [{ game: 'snake' }, 'game must be rules'],
    [{ options: undefined }, '{} for the defaults'],
    [{ options: Promise.resolve(OFFER) }, 'a plain object'],
    [{ options: { targetScore: undefined } }, 'options.targetScore must be given a value'],
    [{ options: { targetScore: null } }, 'options.targetScore must be given a value'],
    [{ options: { timeLimit: 1 } }, '"timeLimit"'],
    [{ options: { seed: 1 } }, 'issue({ seed })'],
    [{ lifetime: 1 }, '"lifetime"'],
    [{ lifetimeMs: 300 }, 'lifetimeMs must be a whole number from 45001'],
  ])('%j throws at creation', (terms, message) => {
    expect(() => contest(terms)).toThrow(message);
    expect(() => contest(terms)).toThrow(expect.objectContaining({ code: 'invalid-option' }));
  });

  test.each(['ann', { user: 'ann' }, { player: { id: 1 } }, { player: '' }, { player: NaN }])(
    '%j as the player is rejected',
    async (request) => {
      const { issue, judge } = contest();
      await expect(issue(request)).rejects.toMatchObject({ code: 'invalid-option' });
      await expect(judge('', '', request)).rejects.toMatchObject({ code: 'invalid-option' });
    },
  );
});
