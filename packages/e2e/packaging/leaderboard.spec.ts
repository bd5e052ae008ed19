import { dirname } from 'node:path';
import { createAutopilot } from '../../core/src/games/snake/autopilot/index.ts';
import { encodeReplay, loadRun, play, snake, startRun, toReplay } from '../../core/src/index.ts';
import { expect, test } from '../browser/fixtures.ts';
import { askWorkerForHint } from './play.ts';
import { PORTS } from './ports.ts';
import { Project, tarballOf } from './project.ts';
import { serverClock } from './server-clock.ts';
import { playTicket } from './steer.ts';

const MARKUP_NAME = '<b>Ann</b>"\');--';
const TICK = { type: 'tick' };
const GAME_MS = 45_000;
/** Holds the database's write lock until it is stopped. The address tells `serve` that it has it. */
const HOLD_LOCK = `import { createClient } from '@libsql/client';
  const lock = await createClient({ url: 'file:scores.db' }).transaction('write');
  console.log('Locked for http://127.0.0.1:${PORTS.leaderboard}/');
  setInterval(() => lock, 1000);`;

let project: Project;
/** Each test takes a day of its own, and so an empty list. */
let clock;
/** Two processes on one database. */
let urls: string[];
/** The last test of the two processes kills it. */
let second;

function serve(command: string, PORT: number) {
  const variables = { ...clock.variables, GAMELETS_TARBALLS: dirname(tarballOf('core')), PORT };
  return project.serve(`${command} --hostname 127.0.0.1`, variables);
}

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  test.setTimeout(900_000);
  project = new Project();
  project.copy('examples/leaderboard');
  project.write('lock.js', HOLD_LOCK);
  clock = serverClock(project);
  const first = await serve('npm start --', PORTS.leaderboard);
  second = await serve('npx next start', PORTS.secondLeaderboard);
  urls = [first.url, second.url];
});
test.afterAll(() => project.remove());

async function takeTicket(url = urls[0]) {
  return (await fetch(`${url}/api/tickets`, { method: 'POST' })).json();
}

/** Eats `target` times, then goes straight on into a wall. */
function gameOf({ token, options }, name: string, target = 0) {
  const autopilot = createAutopilot();
  let run = startRun(snake, options);
  while (run.state.outcome === 'playing') {
    run = play(run, ...(run.state.score < target ? autopilot(run.state) : []), TICK);
  }
  return { token, name, replay: encodeReplay(toReplay(run)) };
}

/** A game for each name, all of them ready to post. */
async function gamesOf(names: string[], target = 0) {
  const games = await Promise.all(
    names.map(async (name) => gameOf(await takeTicket(), name, target)),
  );
  clock.advance(GAME_MS);
  return games;
}

async function post(body: unknown, url = urls[0]) {
  const response = await fetch(`${url}/api/scores`, { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

const postGame = async (name: string, target = 0) => post((await gamesOf([name], target))[0]);
const players = (count: number) => Array.from({ length: count }, (_, at) => `Player ${at}`);

async function listedNames(name = '') {
  const answer = await fetch(`${urls[0]}/api/scores?${new URLSearchParams({ name })}`);
  return (await answer.json()).scores.map((score) => score.name);
}

test.describe('two processes', () => {
  test('both wait for a write, and a ticket needs none', async () => {
    clock.set('2030-01-01T12:00Z');
    await Promise.all(urls.map(takeTicket));
    const lock = await project.serve('node lock.js');
    const games = await gamesOf(players(6));
    const answers = Promise.all(games.map((game, at) => post(game, urls[at % 2])));
    // Long enough for the posts to meet the lock.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    await lock.stop();
    expect((await answers).map(({ status }) => status)).toEqual(games.map(() => 201));
  });

  test('200 posts of one ticket at once give one entry', async () => {
    clock.set('2030-02-01T12:00Z');
    const [game] = await gamesOf(['Ann']);
    const answers = await Promise.all(
      players(200).map((name, at) => post({ ...game, name }, urls[at % 2])),
    );
    const accepted = answers.filter(({ status }) => status === 201);
    expect(accepted).toHaveLength(1);
    expect(await listedNames()).toEqual([accepted[0].name]);
    expect(new Set(answers.map(({ id }) => id))).toEqual(new Set([accepted[0].id]));
  });

  test('killing one loses no accepted score, and the other takes the rest', async () => {
    clock.set('2030-02-02T12:00Z');
    const waiting = await gamesOf(players(60));
    const accepted = [];
    const unanswered = [];
    // Four at a time, so that the kill falls among posts that are under way.
    async function keepPosting() {
      for (let game; (game = waiting.pop());) {
        const answer = await post(game, urls[1]).catch(() => undefined);
        if (!answer) unanswered.push(game);
        else if (accepted.push({ ...game, status: answer.status }) === 20) second.stop('SIGKILL');
      }
    }
    await Promise.all([1, 2, 3, 4].map(keepPosting));
    await second.stop();
    expect(unanswered.length).toBeGreaterThan(0);

    for (const { name, status } of accepted) {
      expect(status).toBe(201);
      expect(await listedNames(name)).toContain(name);
    }
    for (const game of unanswered) expect((await post(game)).name).toBe(game.name);
  });
});

test.describe('the server', () => {
  test('time ends a game, and a name is listed once, with its best', async () => {
    clock.set('2030-01-02T12:00Z');
    await postGame('Ann');
    await postGame('Bob');
    const best = await postGame('Ann', Infinity);
    expect(best).toMatchObject({ status: 201, rank: 1, durationMs: GAME_MS });
    expect(await postGame(' Ann ')).toEqual(best);
    expect(await listedNames()).toEqual(['Ann', 'Bob']);
  });

  test('a hasty, copied, doctored, late or oversized post is refused', async () => {
    clock.set('2030-01-03T12:00Z');
    const game = gameOf(await takeTicket(), 'Ann', Infinity);
    expect((await post(game)).code).toBe('too-fast');
    const [other] = await gamesOf(['Copycat']);
    const replay = toReplay(loadRun(snake, game.replay));
    const as = (changes: object) => ({
      ...game,
      replay: JSON.stringify({ ...replay, ...changes }),
    });
    const refusals = [
      ['setup-mismatch', { ...other, replay: game.replay }],
      ['setup-mismatch', as({ setup: { ...replay.setup, timeLimitMs: 90_000 } })],
      ['unfinished', as({ ticks: 1, log: [] })],
      ['bad-ticket', { ...game, token: 'mine' }],
      ['malformed-request', [1]],
      ['too-large', { ...game, replay: game.replay + ' '.repeat(70_000) }],
    ];
    for (const [code, body] of refusals) {
      const answer = await post(body);
      expect(answer).toMatchObject({ code });
      expect(answer.status).toBeGreaterThanOrEqual(400);
    }
    clock.advance(300_000);
    expect((await post(game)).code).toBe('ticket-expired');
    expect(await listedNames()).toEqual([]);
  });

  test('a name must show', async () => {
    clock.set('2030-01-04T12:00Z');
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
      expect((await postGame(name)).name).toBe(name);
    }
  });

  test('a game counts for the day on which it began', async () => {
    clock.set('2030-01-05T23:59:30Z');
    expect(await postGame('Owl')).toMatchObject({ status: 201, rank: 1 });
    expect(await listedNames()).toEqual([]);
    clock.set('2030-01-05T23:59:30Z');
    expect(await listedNames()).toEqual(['Owl']);
  });
});

test.describe('a player', () => {
  test.use({ allowedNoise: /Failed to load resource/ });

  const nameField = (page) => page.getByLabel('Your name');
  const endScreen = (page) => page.locator('.end-screen');
  const playGame = (page, button: string, score = 0) =>
    playTicket(page, button, score, () => clock.advance(GAME_MS));

  async function open(page) {
    await page.clock.install();
    await page.goto(urls[0]);
    await page.locator('[data-status=ready]').waitFor();
  }

  /** Lets the next post reach the server, and holds its answer until the result is called. */
  async function holdAnswer(page) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    async function hold(route) {
      const response = await route.fetch();
      await ((await released) === 'lose' ? route.abort() : route.fulfill({ response }));
    }
    await page.route('**/api/scores', hold, { times: 1 });
    return release;
  }

  async function postAs(page, name: string) {
    await expect(nameField(page)).toBeFocused();
    await nameField(page).fill(name);
    await page.keyboard.press('Enter');
  }

  test('keeps their focus and name on a phone, and sees their rank however low', async ({
    page,
  }) => {
    clock.set('2030-01-07T12:00Z');
    for (const game of await gamesOf(players(20), 8)) await post(game);
    await page.setViewportSize({ width: 375, height: 667 });
    await page.goto(urls[0]);
    await page.locator('[data-status=ready]').waitFor();
    // By the real clock, which an honest game must never outrun.
    await page.getByRole('button', { name: 'Start' }).click();
    await expect(nameField(page)).toBeFocused();
    await page.keyboard.type(MARKUP_NAME.slice(0, 5));
    const frame = await page.locator('[data-part=frame]').boundingBox();
    const form = await page.locator('.score-form').boundingBox();
    expect(form.x - frame.x).toBeGreaterThanOrEqual(12);
    expect(frame.x + frame.width - form.x - form.width).toBeGreaterThanOrEqual(12);

    const watch = page.getByRole('button', { name: 'Watch Player' }).last();
    await watch.click();
    await expect(page.locator('.watching .gamelets')).toHaveAttribute('data-mode', 'replay');
    await expect(page.getByRole('button', { name: 'Stop' })).toBeInViewport();
    await page.keyboard.press('Enter');
    await expect(watch).toBeFocused();

    await nameField(page).click();
    await page.keyboard.press('End');
    await page.keyboard.type(`${MARKUP_NAME.slice(5)}\n`);
    await expect(page.getByText('Your rank is 21.')).toBeFocused();
    await expect(page.locator('li[aria-current=true]')).toContainText(`21${MARKUP_NAME}`);
  });

  test('is never told of one game what is true of another', async ({ page }) => {
    clock.set('2030-01-08T12:00Z');
    await open(page);
    const best = await playGame(page, 'Start', 8);
    let release = await holdAnswer(page);
    await postAs(page, 'Ann');
    await expect(endScreen(page)).toContainText('Posting…');
    await playGame(page, 'Play again');
    await expect(page.getByText('Posting an earlier game…')).toBeVisible();
    release();
    await expect(page.locator('.scores bdi')).toHaveText(['Ann']);
    await expect(endScreen(page)).not.toContainText('posted');
    await expect(page.locator('.best')).toHaveText(`Your best ${best}`);
    await expect(page.locator('[data-part=stat]:visible')).toHaveText([/Score/, /Length/, /Time/]);

    release = await holdAnswer(page);
    await postAs(page, 'Bob');
    await page.getByRole('button', { name: 'Play again' }).click();
    await page.locator('[data-status=playing]').waitFor();
    await page.keyboard.press('Escape');
    release('lose');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.locator('li[aria-current=true]')).toContainText('2Bob');
    await expect(page.locator('[data-game=snake]')).toHaveAttribute('data-status', 'paused');
  });

  test('gets their rank after a time-out, and sees others arrive', async ({ page }) => {
    clock.set('2030-01-09T12:00Z');
    await open(page);
    await playGame(page, 'Start');
    await holdAnswer(page);
    await postAs(page, 'Ann');
    await expect.poll(listedNames).toEqual(['Ann']);
    await page.clock.fastForward(10_000);
    await expect(endScreen(page)).toContainText('The server did not answer.');
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(endScreen(page)).toContainText('Your rank is 1.');

    await postGame('Bob', 8);
    await expect(async () => {
      await page.clock.fastForward(4000);
      expect(await page.locator('.scores bdi').allTextContents()).toEqual(['Bob', 'Ann']);
    }).toPass({ intervals: [200], timeout: 30_000 });
  });
});

test('a server component renders a game, in either language, and hints work', async ({ page }) => {
  const html = await (await fetch(`${urls[0]}/warm-up?lang=zh-CN`)).text();
  expect(html).toMatch(/<div[^>]* lang="zh-CN"[^>]* data-game="sliding-puzzle"/);
  await page.goto(`${urls[0]}/warm-up`);
  await askWorkerForHint(page, 'sliding-puzzle');
});
