// Runs the commands and the files of docs/contests.md, as they stand on the page.
import { ROOT } from '../../build/manifest.ts';
import { PAGES } from '../../build/manual.ts';
import { expect, test } from '../browser/fixtures.ts';
import { PORTS } from './ports.ts';
import { Project } from './project.ts';
import { serverClock } from './server-clock.ts';
import { playTicket } from './steer.ts';

const BLOCKS = [...PAGES.get('docs/contests.md').matchAll(/^```(\w+)\n(.*?)^```/gms)];
const MINUTE_MS = 60_000;

let project: Project;
let clock;
let url: string;

test.use({ allowedNoise: /Failed to load resource/, reducedMotion: 'reduce' });
test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  project = new Project();
  clock = serverClock(project);
  const commands = [];
  for (const [, language, code] of BLOCKS) {
    if (language === 'sh') commands.push(code.replaceAll('path/to/gamelets/', ROOT));
    else project.write(/^\S+ (\S+)/.exec(code)[1], code);
  }
  const [install, start] = commands;
  project.run(`set -e\n${install}`);
  ({ url } = await project.serve(start, { ...clock.variables, PORT: PORTS.contest }));
});
test.afterAll(() => project.remove());

test('a win outlasts a lost answer and a slow log-in, and gives one code a user a day', async ({
  page,
  context,
}) => {
  const status = page.locator('#status');
  const win = (button: string) => playTicket(page, button, 8, () => clock.advance(MINUTE_MS));
  const claim = () => page.getByRole('link', { name: 'Claim your prize' }).click();
  async function logIn(name: string) {
    await page.getByLabel('Name').fill(name);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/prize');
    return page.textContent('body');
  }

  await page.clock.install();
  await page.goto(url);
  await playTicket(page, 'Play for a prize', 0);
  await expect(status).toHaveText('Not this time.');

  await page.route(
    '**/result?*',
    async (route) => {
      await fetch(route.request().url(), { method: 'POST', body: route.request().postData() });
      await route.abort();
    },
    { times: 1 },
  );
  await win('Play again');
  await expect(status).toHaveText('The server did not answer.');
  await page.getByRole('button', { name: 'Send again' }).click();
  await claim();
  clock.advance(60 * MINUTE_MS);
  const prize = await logIn('Ann');
  expect(prize).toMatch(/^Your code for the day is [0-9A-F]{12}$/);

  await context.clearCookies({ name: 'session' });
  await page.reload();
  expect(await logIn('Bob')).toBe('Win a game first.');

  await page.goto(`${url}/login?name=Ann`);
  await page.goto(url);
  await win('Play for a prize');
  await claim();
  await expect(page.locator('body')).toHaveText(prize);
});

test('the server refuses bad requests, and goes on', async () => {
  const statusOf = async (path: string, body?: string) =>
    (await fetch(url + path, body === undefined ? {} : { method: 'POST', body })).status;
  expect(await statusOf('/result', '')).toBe(422);
  expect(await statusOf('/result', ' '.repeat(64_001))).toBe(413);
  expect(await statusOf('/gamelets/..%2Fpackage.json')).toBe(404);
  expect(await statusOf('/.env')).toBe(404);
  expect(await statusOf('/ticket', '')).toBe(200);
});
