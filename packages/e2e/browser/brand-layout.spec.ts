import { loadAxe, violationsIn } from './axe';
import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { openRecipe } from './recipes';

const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };
const FIRST_LEVEL = 'uuuuldullddduurrdluld';

const button = (scope, name) => scope.getByRole('button', { name, exact: true }).first();
const scoreOf = (page) => page.locator('.grocer-score dd').first();
const receiptOf = (page) => page.locator('.grocer-receipt');
const walk = (game, moves) => game.press(...[...moves].map((move) => ARROWS[move]));

async function openStockRoom(page) {
  const game = await openRecipe(page, 'Greengrocer');
  await button(page, 'Stock room').click();
  await game.expectStatus('playing');
  return game;
}

/** With no turn, the snake meets the hedge. */
async function loseOrchardRun(page) {
  const game = await openRecipe(page, 'Greengrocer');
  await game.button('Start').click();
  await expect(receiptOf(page)).toContainText('That’s your lot');
  return game;
}

async function expectAccessible(page, context = 'main') {
  await loadAxe(page);
  expect(await violationsIn(page, context)).toEqual([]);
}

test.use({ reducedMotion: 'reduce' });

test("Snake starts and pauses by keys and by the brand's buttons", async ({ page }) => {
  await page.clock.install();
  const game = await openRecipe(page, 'Greengrocer');
  await game.expectStatus('ready');
  await expectAccessible(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.press('Tab', 'Tab', 'Tab');
  await expect(page.getByRole('application')).toBeFocused();
  await game.press('Enter');
  await game.expectStatus('playing');
  await game.button('Pause').click();
  await game.expectStatus('paused');
  await game.press('Space');
  await game.expectStatus('playing');
  await game.press('p');
  await button(page.locator('.grocer-curtain'), 'Resume').click();
  await game.expectStatus('playing');
  await expect(page.getByRole('application')).toBeFocused();
});

test("the dialog's Play again gives the keys back to Snake", async ({ page }) => {
  const game = await loseOrchardRun(page);
  await expectAccessible(page, '.grocer-receipt');
  await expect(button(receiptOf(page), 'Play again')).toBeFocused();
  await game.press('Enter');
  await expect(page.getByRole('application')).toBeFocused();
  await game.expectStatus('playing');
  await game.press('p');
  await game.expectStatus('paused');
});

test('the dialog leads to a replay and back, and once closed leaves the keys to the game', async ({
  page,
}) => {
  const game = await loseOrchardRun(page);
  await button(receiptOf(page), 'Watch replay').click();
  await expect(game.part('playback')).toBeVisible();
  await expect(receiptOf(page)).toHaveCount(0);
  await game.press('Escape');
  await expect(receiptOf(page)).toBeVisible();
  await game.press('Escape');
  await expect(receiptOf(page)).toHaveCount(0);
  await expect(page.getByRole('application')).toBeFocused();
  await game.press('Enter');
  await game.expectStatus('playing');
});

test('Sokoban is undone, won and played on to its next level', async ({ page }) => {
  const game = await openStockRoom(page);
  await expectAccessible(page);
  await page.getByRole('application').focus();
  await walk(game, FIRST_LEVEL[0]);
  await expect(scoreOf(page)).toHaveText('1');
  // Its own click disables this button.
  await game.button('Undo').click();
  await expect(game.button('Undo')).toBeDisabled();
  await walk(game, FIRST_LEVEL);
  await expect(receiptOf(page)).toContainText(`Steps${FIRST_LEVEL.length}`);

  await button(receiptOf(page), 'Next level').click();
  await game.expectStatus('playing');
  await expect(page.getByRole('application')).toBeFocused();
  await game.press('l');
  await expect(game.part('panel')).toBeVisible();
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Sokoban is won by a swipe and the pad, and the page is no wider', async ({ page }) => {
    const game = await openStockRoom(page);
    await game.button('Up').tap();
    const { x, y } = await centreOf(game.part('board'));
    await (await touchScreen(page)).swipe({ x: x - 100, y }, 0, -60);
    await expect(scoreOf(page)).toHaveText('2');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    for (const move of FIRST_LEVEL.slice(2)) await game.button(ARROWS[move].slice(5)).tap();
    await expect(receiptOf(page)).toContainText('All in order!');
    await button(receiptOf(page), 'Play again').tap();
    await expect(scoreOf(page)).toHaveText('0');
  });
});
