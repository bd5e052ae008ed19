// Plays the page in app/ with real keys. Only calls that Playwright and Puppeteer share are used.
import { expect } from '@playwright/test';

const PATIENCE = { timeout: 90_000 };
const rootOf = (game: string) => `[data-game=${game}]`;

/** What to press before the page is reloaded and after it, and how the game then ends. */
const SCRIPTS = {
  sokoban: { before: ['ArrowRight'], after: ['ArrowRight'], outcome: 'won' },
  'sliding-puzzle': { before: ['ArrowLeft'], after: ['ArrowLeft'], outcome: 'won' },
  snake: { before: ['Enter', 'ArrowUp', 'ArrowLeft', 'p'], after: [], outcome: 'lost' },
  'star-war': { before: ['Enter', ' ', 'p'], after: [], outcome: 'lost' },
};

async function focusWhenReady(page, game: string) {
  await page.waitForSelector(`${rootOf(game)}:not([data-status=loading])`, PATIENCE);
  await page.focus(rootOf(game));
}

async function press(page, game: string, keys: string[]) {
  await focusWhenReady(page, game);
  await page.$eval(rootOf(game), (root) => root.scrollIntoView());
  for (const key of keys) await page.keyboard.press(key);
}

async function resumeToTheEnd(page, game: string) {
  const { after, outcome } = SCRIPTS[game];
  await page.waitForSelector(`${rootOf(game)}[data-status=paused]`, PATIENCE);
  await press(page, game, ['Enter', ...after]);
  const overlay = `${rootOf(game)}[data-status=${outcome}] [data-part=overlay]`;
  await page.waitForSelector(overlay, PATIENCE);

  const board = `${rootOf(game)} [data-part=board]`;
  const position = await page.$eval(board, (element) => getComputedStyle(element).position);
  expect(position, 'the stylesheet applies').toBe('absolute');
  const report = await page.waitForSelector(`output[name=${game}]`, PATIENCE);
  expect(await report.evaluate(({ textContent }) => textContent)).toBe(
    `${outcome} by the player, verified`,
  );
}

/** A hint also comes, more slowly, if no worker starts, so the workers' answers are counted. */
export async function askWorkerForHint(page, game: string) {
  await focusWhenReady(page, game);
  await page.evaluate(() => {
    globalThis.workerAnswers = 0;
    globalThis.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        this.addEventListener('message', () => globalThis.workerAnswers++);
      }
    };
  });
  await page.keyboard.press('h');
  const notice = await page.waitForSelector(
    `${rootOf(game)} [data-part=notice]:not([aria-busy=true])`,
    PATIENCE,
  );
  expect(await notice.evaluate(({ textContent }) => textContent)).toContain('Next: ');
  expect(await page.evaluate(() => globalThis.workerAnswers)).toBeGreaterThan(0);
}

async function expectOneGameError(page) {
  const report = await page.waitForSelector('output[name=error]', PATIENCE);
  expect(await report.evaluate(({ textContent }) => textContent)).toBe('malformed-replay');
}

/** Begins each game, and ends it from its save after a reload. */
async function playOverReload(page, games: string[]) {
  for (const game of games) await press(page, game, SCRIPTS[game].before);
  await page.reload();
  for (const game of games) await resumeToTheEnd(page, game);
}

async function open(page, url: string) {
  await page.goto(url);
  await expectOneGameError(page);
  await askWorkerForHint(page, 'sokoban');
}

/** One of each thing that a bundler could break: a lazy module, a worker, the styles and core. */
export async function playOneGame(page, url: string) {
  await open(page, url);
  await playOverReload(page, ['sokoban']);
}

/** All that the page can show: a hint in each puzzle, four saves, four end screens and a refusal. */
export async function playEverything(page, url: string) {
  await open(page, url);
  await askWorkerForHint(page, 'sliding-puzzle');
  await playOverReload(page, Object.keys(SCRIPTS));
}
