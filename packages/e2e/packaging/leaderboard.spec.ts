import { dirname } from 'node:path';
import { createAutopilot } from '../../core/src/games/snake/autopilot/index.ts';
import { encodeReplay, loadRun, play, snake, startRun, toReplay } from '../../core/src/index.ts';
import { OPTIONS } from '../../../examples/leaderboard/lib/rules.ts';
import { expect, test } from '../browser/fixtures.ts';
import { askWorkerForHint } from './play.ts';
import { PORTS } from './ports.ts';
import { Project, tarballOf } from './project.ts';

const MARKUP_NAME = '<b>Ann</b>"\');--';
const TICK = { type: 'tick' };
/** Loaded into the servers, whose clocks then run `shift.txt` milliseconds ahead. */
const SHIFT_CLOCK = `const { readFileSync } = require('node:fs');
  const { now } = Date;
  Date.now = () => now() + Number(readFileSync(__dirname + '/shift.txt', 'utf8'));`;
/** Holds the database's write lock until it is stopped. The address tells `serve` that it has it. */
const HOLD_LOCK = `import { createClient } from '@libsql/client';
  const lock = await createClient({ url: 'file:scores.db' }).transaction('write');
  console.log('Locked for http://127.0.0.1:${PORTS.leaderboard}/');
  setInterval(() => lock, 1000);`;

let project: Project;
/** Two processes on one database. */
let urls: string[];

/** Each test takes a day of its own, and so an empty list. */
function setTime(time: string) {
  project.write('shift.txt', String(Date.parse(time) - Date.now()));
}

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  test.setTimeout(900_000);
  project = new Project();
  project.copy('examples/leaderboard');
  project.write('shift.txt', '0');
  project.write('shift.cjs', SHIFT_CLOCK);
  project.write('lock.js', HOLD_LOCK);
  const variables = {
    GAMELETS_TARBALLS: dirname(tarballOf('core')),
    NODE_OPTIONS: `--require ${project.folder}/shift.cjs`,
  };
  const serve = async (command, PORT) =>
    (await project.serve(`${command} --hostname 127.0.0.1`, { ...variables, PORT })).url;
  urls = [
    await serve('npm start --', PORTS.leaderboard),
    await serve('npx next start', PORTS.secondLeaderboard),
  ];
});
test.afterAll(() => project.remove());

async function takeTicket(url = urls[0]) {
  const html = (await (await fetch(url)).text()).replaceAll('\\"', '"');
  return JSON.parse(/"ticket":(\{.*?\})/.exec(html)[1]);
}

/** Eats `target` times, then goes straight on into a wall. */
function replayOf({ seed }, target = 0) {
  const autopilot = createAutopilot();
  let run = startRun(snake, { ...OPTIONS, seed });
  while (run.state.outcome === 'playing') {
    run = play(run, ...(run.state.score < target ? autopilot(run.state) : []), TICK);
  }
  return encodeReplay(toReplay(run));
}

async function post(body: unknown, url = urls[0]) {
  const response = await fetch(`${url}/api/scores`, { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

async function postGame(name: string, target = 0, url = urls[0]) {
  const ticket = await takeTicket();
  return post({ ...ticket, name, replay: replayOf(ticket, target) }, url);
}

test.describe('the server', () => {
  test('two processes wait for a write, and a page view needs none', async () => {
    setTime('2030-01-01T12:00Z');
    await Promise.all(urls.map(takeTicket));
    const lock = await project.serve('node lock.js');
    const tickets = await Promise.all([...urls, ...urls, ...urls].map(takeTicket));
    const answers = Promise.all(
      tickets.map((ticket, at) =>
        post({ ...ticket, name: 'Ann', replay: replayOf(ticket) }, urls[(at + 1) % 2]),
      ),
    );
    // Long enough for the posts to meet the lock.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await lock.stop();
    expect((await answers).map(({ status }) => status)).toEqual(tickets.map(() => 201));
  });

  test('time ends a game, and the same route counts for each player', async () => {
    setTime('2030-01-02T12:00Z');
    expect((await postGame('Whole game', Infinity)).entry).toMatchObject({ durationMs: 45_000 });
    expect((await postGame('Straight on')).status).toBe(201);
    expect((await postGame('Straight on too')).scores).toHaveLength(3);
  });

  test('a copied, doctored, repeated or oversized replay is refused', async () => {
    setTime('2030-01-03T12:00Z');
    const ticket = await takeTicket();
    const posted = { ...ticket, name: 'Ann', replay: replayOf(ticket, 2) };
    const { entry } = await post(posted);
    const replay = toReplay(loadRun(snake, entry.replay));
    const { setup, ticks } = replay;
    const as = (changes: object) => ({
      ...posted,
      replay: JSON.stringify({ ...replay, ...changes }),
    });
    const refusals = [
      ['setup-mismatch', { ...(await takeTicket()), name: 'Copycat', replay: entry.replay }],
      ['setup-mismatch', as({ setup: { ...setup, seed: 'an easier one' } })],
      ['setup-mismatch', as({ setup: { ...setup, timeLimitMs: 90_000 } })],
      ['action-after-end', as({ ticks: ticks + 50 })],
      ['unfinished', as({ ticks: ticks - 1 })],
      ['too-many-ticks', as({ ticks: 200_000 })],
      ['malformed-replay', { ...posted, replay: posted.replay.slice(0, -4) }],
      ['duplicate', { ...posted, name: 'Copycat' }],
      ['duplicate', { ...posted, replay: replayOf(ticket, 3) }],
      ['closed', { ...posted, day: '2001-01-01' }],
      ['malformed-request', [1]],
      ['too-large', { ...posted, replay: posted.replay + ' '.repeat(70_000) }],
    ];
    for (const [code, body] of refusals) {
      const answer = await post(body);
      expect(answer).toMatchObject({ code });
      expect(answer.status).toBeGreaterThanOrEqual(400);
    }
    expect((await postGame('Bob')).scores).toHaveLength(2);
  });

  test('a name must show', async () => {
    setTime('2030-01-04T12:00Z');
    const blanks = [
      ' ',
      '\u00a0\u3000',
      '\u200b\u200d',
      '\u3164',
      '\u2800',
      '\u202e',
      '\ufe0f\u0301',
    ];
    for (const name of [...blanks, '', 'a\nb', 'a\u2028b', '\ud83d', 'x'.repeat(25)]) {
      expect((await postGame(name)).code, escape(name)).toBe('invalid-name');
    }
    for (const name of ['Zoë', '小明', 'ليلى', '👩‍🚀']) {
      expect((await postGame(name)).entry.name).toBe(name);
    }
  });

  test('a day stays open for an hour after its midnight', async () => {
    setTime('2030-01-05T23:59Z');
    const ticket = await takeTicket();
    const game = { ...ticket, name: 'Owl', replay: replayOf(ticket) };
    setTime('2030-01-06T01:01Z');
    expect((await post(game)).code).toBe('closed');
    expect((await post({ ...game, day: '2030-01-06' })).code).toBe('setup-mismatch');
    setTime('2030-01-06T00:59Z');
    expect((await post(game)).next).toMatchObject({ ticket: { day: '2030-01-06' }, scores: [] });
  });
});

test('a player keeps their focus, name, day and rank, and plays again', async ({ page }) => {
  setTime('2030-01-07T23:55Z');
  for (let count = 0; count < 20; count++) await postGame(`Player ${count}`, 8);
  const name = page.getByLabel('Your name');
  const game = page.locator('[data-game=snake]').last();
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto(urls[1]);
  await expect(game).toHaveAttribute('data-status', 'ready');
  await game.press('Enter');
  await expect(name).toBeFocused();
  await page.keyboard.type(MARKUP_NAME.slice(0, 5));

  const watch = page.getByRole('button', { name: 'Watch Player' }).last();
  await watch.click();
  await expect(page.locator('.watching .gamelets')).toHaveAttribute('data-mode', 'replay');
  await expect(page.getByRole('button', { name: 'Stop' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(watch).toBeFocused();

  setTime('2030-01-08T00:01Z');
  await name.click();
  await page.keyboard.press('End');
  await page.keyboard.type(`${MARKUP_NAME.slice(5)}\n`);
  await expect(page.getByText('Your rank is 21.')).toBeFocused();
  await expect(page.locator('li[aria-current=true]')).toContainText(`21${MARKUP_NAME}`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('January 7');

  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('January 8');
  await expect(name).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Your rank is 1.')).toBeVisible();
  await expect(page.locator('.scores bdi')).toHaveText([MARKUP_NAME]);
});

test.describe('tickets', () => {
  test.use({ allowedNoise: /status of 410/ });

  test('a player is never left with one that is used or out of date', async ({ page }) => {
    const game = page.locator('[data-game=snake]');
    async function playAndPost(button: string, answer: string) {
      await game.getByRole('button', { name: button }).click();
      await expect(page.getByLabel('Your name')).toBeFocused();
      await page.getByLabel('Your name').fill('Ann');
      await page.keyboard.press('Enter');
      await expect(page.getByText(answer)).toBeVisible();
    }
    setTime('2030-01-09T12:00Z');
    await page.goto(urls[0], { waitUntil: 'networkidle' });
    const refresh = page.waitForResponse(/\/\?_rsc/);
    await playAndPost('Start', 'Your rank is 1.');
    await refresh;
    await page.getByRole('link', { name: 'Warm-up' }).click();
    await expect(game).toHaveCount(0);
    await page.goBack();
    await playAndPost('Start', 'Your rank is 2.');

    setTime('2030-01-11T12:00Z');
    await playAndPost('Play again', 'That day’s list is closed.');
    await playAndPost('Play again', 'Your rank is 1.');
    await expect(page.getByRole('heading', { level: 1 })).toContainText('January 11');
  });
});

test('a server component renders a game, in either language, and hints work', async ({ page }) => {
  const html = await (await fetch(`${urls[0]}/warm-up?lang=zh-CN`)).text();
  expect(html).toMatch(/<div[^>]* lang="zh-CN"[^>]* data-game="sliding-puzzle"/);
  await page.goto(`${urls[0]}/warm-up`);
  await askWorkerForHint(page, 'sliding-puzzle');
});
