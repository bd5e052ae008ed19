import { dirname } from 'node:path';
import { createAutopilot } from '../../core/src/games/snake/autopilot/index.ts';
import { encodeReplay, loadRun, play, snake, startRun, toReplay } from '../../core/src/index.ts';
import { expect, test } from '../browser/fixtures.ts';
import { askWorkerForHint } from './play.ts';
import { PORTS } from './ports.ts';
import { Project, tarballOf } from './project.ts';

const MARKUP_NAME = '<b>Ann</b>"\');--';
const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const VARIABLES = { PORT: PORTS.leaderboard, GAMELETS_TARBALLS: dirname(tarballOf('core')) };

let project: Project;
let server: { url: string; stop(): Promise<void> };
/** The request of the game that scored, and that score. */
let posted: { day: string; name: string; replay: string };
let postedScore: number;

test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => {
  test.setTimeout(900_000);
  project = new Project();
  project.copy('examples/leaderboard');
  server = await project.serve('npm start -- --hostname 127.0.0.1', VARIABLES);
});
test.afterAll(() => project.remove());

const gameOn = (page) => page.locator('[data-game=snake]');

async function postAs(page, name: string) {
  await page.getByLabel('Your name').click();
  await page.keyboard.type(name);
  const request = page.waitForRequest('**/api/scores');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Verified and posted.')).toBeVisible();
  return (await request).postDataJSON();
}

/** Reaches a score and then runs into a wall, with the page's clock held so that no key is late. */
async function playForPoints(page, setup, target: number) {
  const autopilot = createAutopilot();
  let run = startRun(snake, setup);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.clock.runFor(setup.tickMs / 2);
  while (run.state.outcome === 'playing') {
    const turns = run.state.score < target ? autopilot(run.state) : [];
    for (const { direction } of turns) await page.keyboard.press(KEYS[direction]);
    run = play(run, ...turns, { type: 'tick' });
    await page.clock.runFor(setup.tickMs);
  }
  await page.clock.resume();
  return run.state.score;
}

async function expectBothListed(page) {
  await expect(page.locator('.scores bdi')).toHaveText([MARKUP_NAME, 'Idle']);
  await expect(page.locator('.scores li > b').first()).toHaveText(String(postedScore));
}

test('a game played with keys is listed with its score, and its name as text', async ({ page }) => {
  await page.clock.install();
  await page.goto(server.url);
  await expect(gameOn(page)).toHaveAttribute('data-status', 'ready');
  await gameOn(page).press('Enter');
  const idle = loadRun(snake, (await postAs(page, 'Idle')).replay);

  postedScore = await playForPoints(page, idle.setup, idle.state.score + 2);
  expect(postedScore).toBeGreaterThan(idle.state.score);
  posted = await postAs(page, MARKUP_NAME);
  await expectBothListed(page);
});

test('scores outlast a restart of the server, and play back', async ({ page }) => {
  await server.stop();
  server = await project.serve('npx next start --hostname 127.0.0.1', VARIABLES);
  await page.goto(server.url);
  await expectBothListed(page);

  await expect(gameOn(page)).toHaveAttribute('data-status', 'ready');
  await page.getByRole('button', { name: `Watch ${MARKUP_NAME}` }).click();
  await expect(gameOn(page)).toHaveAttribute('data-mode', 'replay');
  await expect(gameOn(page)).toHaveAttribute('data-status', 'lost', { timeout: 120_000 });
  await expect(gameOn(page).locator('[data-part=stat] b').first()).toHaveText(String(postedScore));
});

test('a doctored, repeated or oversized replay is refused', async ({ page, request }) => {
  const replay = toReplay(loadRun(snake, posted.replay));
  const { setup, log, ticks } = replay;
  const as = (changes: object) => ({
    ...posted,
    replay: JSON.stringify({ ...replay, ...changes }),
  });
  const refusals = [
    ['setup-mismatch', as({ setup: { ...setup, seed: 'an easier one' } })],
    ['setup-mismatch', as({ setup: { ...setup, tickMs: 2000 } })],
    ['action-after-end', as({ ticks: ticks + 50 })],
    ['unfinished', as({ ticks: ticks - 1 })],
    ['too-many-ticks', as({ ticks: 200_000 })],
    ['malformed-replay', { ...posted, replay: posted.replay.slice(0, -4) }],
    ['duplicate', { ...posted, name: 'Copycat' }],
    ['duplicate', as({ score: 999 })],
    ['duplicate', { ...posted, replay: encodeReplay({ ...replay, meta: { elapsedMs: 1 } }) }],
    [
      'duplicate',
      as({ log: log.map(([tick, { direction, type }]) => [tick, { direction, type }]) }),
    ],
    ['closed', { ...posted, day: '2001-01-01' }],
    ['invalid-name', { ...posted, name: ' ' }],
    ['invalid-name', { ...posted, name: 'x'.repeat(25) }],
    ['malformed-request', [1]],
    ['too-large', { ...posted, replay: posted.replay + ' '.repeat(70_000) }],
  ];
  for (const [code, data] of refusals) {
    const response = await request.post(`${server.url}/api/scores`, { data });
    expect(await response.json()).toMatchObject({ code });
    expect(response.ok()).toBe(false);
  }
  await page.goto(server.url);
  await expectBothListed(page);
});

test('a server component renders a game, in either language, and hints work', async ({
  page,
  request,
}) => {
  const html = await (await request.get(`${server.url}/warm-up?lang=zh-CN`)).text();
  expect(html).toMatch(/<div[^>]* lang="zh-CN"[^>]* data-game="sliding-puzzle"/);
  await page.goto(`${server.url}/warm-up`);
  await askWorkerForHint(page, 'sliding-puzzle');
});
