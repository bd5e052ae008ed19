import { expect, test } from '../browser/fixtures';
import { open } from './site';

const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };

async function walk(game, moves: string) {
  for (const move of moves) await game.press(ARROWS[move]);
}

const demoOf = (page) => page.locator('.site-demo');

test('the 404 level can be won', async ({ page }) => {
  await open(page, 'recipes--not-found-page');
  await walk(page.locator('.gamelets'), 'rrudrrrudrrrrru');
  await expect(demoOf(page).getByText('Still a 404')).toBeVisible();
});

test('the daily challenge verifies a win, and refuses a forgery', async ({ page }) => {
  await page.clock.setFixedTime('2030-01-31T12:00:00Z');
  await open(page, 'recipes--daily');
  await walk(page.locator('.gamelets'), 'uuldrdlurrdluurdluldrul');
  await expect(demoOf(page).locator('output')).toHaveText('Verified: solved in 23 moves.');
  const proof = page.getByLabel('Your proof');
  await proof.fill((await proof.inputValue()).slice(0, -4));
  await expect(demoOf(page).locator('output')).toHaveText(/^Refused/);
});

test('the given levels can be won, and so can one that is typed in', async ({ page }) => {
  await open(page, 'recipes--levels');
  const game = page.locator('.gamelets');
  await walk(game, 'drrurd');
  await game.getByRole('button', { name: 'Next level' }).click();
  await walk(game, 'urrdlulldurrddlulldr');
  await expect(game).toHaveAttribute('data-status', 'won');

  await page.getByLabel('# wall').fill('#####\n#@$.#\n#####');
  await page.getByRole('button', { name: 'Play these levels' }).click();
  await expect(game).toHaveAttribute('data-status', 'playing');
  await walk(game, 'r');
  await expect(game).toHaveAttribute('data-status', 'won');
});

test('the host’s own display follows the score', async ({ page }) => {
  await open(page, 'recipes--score-display');
  await page.getByRole('button', { name: 'New game' }).click();
  await page.keyboard.down('Space');
  await expect(page.getByRole('definition').first()).not.toHaveText('0000');
});

test('the useReducer garden can be won', async ({ page }) => {
  await open(page, 'recipes--reducer');
  await walk(page.getByRole('application'), 'uurrdullddrrllurdru');
  await expect(demoOf(page).getByRole('status')).toContainText('All is calm');
});

test('the puzzle without React slides and undoes', async ({ page }) => {
  await open(page, 'recipes--without-react');
  const cells = demoOf(page).getByRole('button');
  const before = await cells.allTextContents();
  const gap = before.indexOf('');
  const beside = gap < 3 ? gap + 3 : gap - 3;
  await cells.nth(beside).click();
  await expect(cells.nth(gap)).toHaveText(before[beside]);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(cells).toHaveText(before);
});

test('the fifth game scores, pauses when left, survives a reload and ends', async ({ page }) => {
  await page.clock.install();
  await open(page, 'recipes--fifth-game');
  const demo = demoOf(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await demo.getByRole('button', { name: 'Start' }).click();
  await page.keyboard.press(await demo.locator('.lit').textContent());
  await expect(demo.getByText('Caught 1')).toBeVisible();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(demo.getByRole('button', { name: 'Resume' })).toBeVisible();

  await page.clock.resume();
  await open(page, 'recipes--fifth-game');
  await demo.getByRole('button', { name: 'Resume' }).click();
  await page.clock.runFor(21_000);
  await expect(demo.getByRole('status')).toHaveText('You caught 1.');
});
