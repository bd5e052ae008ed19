import { LESSONS } from '../../../stories/recipes/course-lessons';
import { loadAxe, violationsIn } from './axe';
import { expect, test } from './fixtures';
import { openRecipe } from './recipes';

const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };
const KEY = 'cratewise-progress';
const SERVER_MS = 1500;

const lesson = (page, name) => page.getByRole('navigation').getByRole('button', { name });
const ownButton = (page, name) => page.locator('.course-tools').getByRole('button', { name });
const heading = (page) => page.getByRole('heading', { level: 2 });
const syncStatus = (page) => page.getByRole('navigation').getByRole('status');

async function solve(game, index) {
  await game.expectStatus('playing');
  const [solution] = LESSONS.levels[index].solutions;
  await game.press(...[...solution.toLowerCase()].map((letter) => KEYS[letter]));
  await game.expectStatus('won');
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'reduce' }));

test("the course is played in order, with the page's own buttons and dark mode", async ({
  page,
}) => {
  const game = await openRecipe(page, 'Course');
  await expect(syncStatus(page)).toHaveText('Progress saved');
  await expect(lesson(page, 'Turning a corner')).toBeDisabled();
  await lesson(page, 'The first push').click();
  await game.press('ArrowUp');
  await ownButton(page, 'Undo').click();
  await solve(game, 0);
  await expect(game.root.getByRole('img', { name: 'Stars: 3 of 3' })).toBeVisible();
  await expect(lesson(page, 'The first push')).toContainText('Done in 3 moves');
  await expect(lesson(page, 'Look before you push')).toBeDisabled();

  await lesson(page, 'Turning a corner').click();
  await ownButton(page, 'Hint').click();
  await expect(game.part('hint')).toBeVisible();
  await solve(game, 1);
  await expect(lesson(page, 'Turning a corner')).toContainText('Done with a hint');

  await expect(game.part('frame')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await expect(game.part('frame')).toHaveCSS('background-color', 'rgb(17, 28, 31)');
  for (const index of [2, 3, 4]) {
    await game.press('n');
    await solve(game, index);
  }
  await expect(page.getByText('Course complete.')).toBeVisible();
  await loadAxe(page);
  expect(await violationsIn(page, '.course')).toEqual([]);
});

test('progress that comes late joins what was played meanwhile, and outlasts a reload', async ({
  page,
}) => {
  await page.goto('/');
  const stored = [{ levelIndex: 2, board: LESSONS.levels[2].board, best: 8 }];
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [KEY, JSON.stringify(stored)],
  );
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  const game = await openRecipe(page, 'Course');
  await lesson(page, 'The first push').click();
  await solve(game, 0);
  await game.press('n');
  await expect(heading(page)).toHaveText('Turning a corner');
  await game.press('ArrowRight');
  await expect(syncStatus(page)).toHaveText('Loading your progress…');

  await page.clock.runFor(SERVER_MS);
  await expect(syncStatus(page)).toHaveText('Saving…');
  await expect(page.getByText('2 of 5 done')).toBeVisible();
  await expect(page.locator('.course-tools')).toContainText('Moves 1');
  await page.clock.runFor(SERVER_MS);
  await expect(syncStatus(page)).toHaveText('Progress saved');

  await page.reload();
  await game.expectStatus('playing');
  await page.clock.runFor(SERVER_MS);
  await expect(heading(page)).toHaveText('Turning a corner');
  await expect(lesson(page, 'Look before you push')).toContainText('Done in 8 moves');
});

test('a second tab adds to the lessons that the first has done', async ({ page, context }) => {
  const otherPage = await context.newPage();
  const other = await openRecipe(otherPage, 'Course');
  await expect(syncStatus(otherPage)).toHaveText('Progress saved');

  await page.bringToFront();
  const game = await openRecipe(page, 'Course');
  await expect(syncStatus(page)).toHaveText('Progress saved');
  await lesson(page, 'The first push').click();
  await solve(game, 0);
  await game.press('n');
  await solve(game, 1);
  await expect(syncStatus(page)).toHaveText('Progress saved');

  await otherPage.bringToFront();
  await lesson(otherPage, 'The first push').click();
  await solve(other, 0);
  await expect(syncStatus(otherPage)).toHaveText('Progress saved');
  await otherPage.reload();
  await expect(otherPage.getByText('2 of 5 done')).toBeVisible();
});
