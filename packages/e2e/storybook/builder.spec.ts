import { expect, test } from '../browser/fixtures';
import { choose, open } from './site';

test('the game and both listings follow each choice', async ({ page }) => {
  await open(page, 'builder--builder');
  const game = page.locator('.gamelets');
  const code = page.locator('.site-code-text');
  await choose(page, { Game: 'Sliding puzzle', Board: '5×5', Theme: 'Dark', Language: '简体中文' });
  await page.getByLabel('Width').fill('300');
  await page.getByLabel('Frame').fill('#ffeecc');
  await page.getByRole('button', { name: 'Sample' }).click();

  await expect(game).toHaveAttribute('data-game', 'sliding-puzzle');
  await expect(game).toHaveAttribute('lang', 'zh-CN');
  await expect(game).toHaveCSS('width', '300px');
  await expect(game.locator('[href$="planets.svg"]').first()).toBeAttached();
  // Light on light would be the dark theme's own text.
  await expect(game.locator('[data-part=frame]')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(code).toContainText(/maxWidth: 300.*#ffeecc.*size=\{5\}.*planets\.svg.*zhCN/s);
  await choose(page, { Code: 'HTML' });
  await expect(code).toContainText(
    /<gamelets-sliding-puzzle\s+size="5".*planets\.svg.*300px.*#ffeecc/s,
  );

  await choose(page, { Game: 'StarWar', Mode: 'Arcade' });
  await expect(game).toHaveAttribute('data-status', 'ready');
  await expect(code).toContainText(/<gamelets-star-war\s+mode="arcade"\s+theme="dark"/);
});

test('a picture that can’t be loaded is reported', async ({ page }) => {
  await open(page, 'builder--builder');
  await page.getByLabel('Picture of the food').fill('data:,not a picture');
  await expect(page.getByText('No picture could be loaded')).toBeVisible();
  await page.getByRole('button', { name: 'Sample' }).click();
  await expect(page.getByText('No picture could be loaded')).toBeHidden();
});
