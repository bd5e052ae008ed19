// Plays the page in app/ with real keys. Only calls that Playwright and Puppeteer share are used.
import { expect } from '@playwright/test';

const PATIENCE = { timeout: 90_000 };
const rootOf = (game: string) => `[data-game=${game}]`;

/** What to press once a game is under way, and how it then ends. */
const SCRIPTS = {
  sokoban: { keys: ['ArrowRight', 'ArrowRight'], outcome: 'won' },
  'sliding-puzzle': { keys: ['ArrowLeft', 'ArrowLeft'], outcome: 'won' },
  snake: { start: 'Enter', keys: ['ArrowUp', 'ArrowLeft'], outcome: 'lost' },
  'star-war': { start: 'Enter', keys: [' '], outcome: 'lost' },
};

async function focusWhenReady(page, game: string) {
  await page.waitForSelector(`${rootOf(game)}:not([data-status=loading])`, PATIENCE);
  await page.focus(rootOf(game));
}

async function playToTheEnd(page, game: string) {
  const { start, keys, outcome } = SCRIPTS[game];
  await focusWhenReady(page, game);
  if (start) {
    await page.$eval(rootOf(game), (root) => root.scrollIntoView());
    await page.keyboard.press(start);
  }
  for (const key of keys) await page.keyboard.press(key);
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

/** One of each thing that a bundler could break: a lazy module, a worker, the styles and core. */
export async function playOneGame(page, url: string) {
  await page.goto(url);
  await expectOneGameError(page);
  await askWorkerForHint(page, 'sokoban');
  await playToTheEnd(page, 'sokoban');
}

/** All that the page can show: a hint in each puzzle, four end screens and a refusal. */
export async function playEverything(page, url: string) {
  await playOneGame(page, url);
  await askWorkerForHint(page, 'sliding-puzzle');
  for (const game of ['sliding-puzzle', 'snake', 'star-war']) await playToTheEnd(page, game);
}
