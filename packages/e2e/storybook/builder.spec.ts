import { expect, test } from '../browser/fixtures';
import { choose, MANAGER_NOISE, open, openSite, PREVIEW } from './site';

test.use({ allowedNoise: MANAGER_NOISE });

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
  await expect(game.locator('[href^="data:image/svg+xml,%3Csvg"]').first()).toBeAttached();
  // Light on light would be the dark theme's own text.
  await expect(game.locator('[data-part=frame]')).toHaveCSS('color', 'rgb(0, 0, 0)');
  await expect(code).toContainText(/maxWidth: 300.*#ffeecc.*size=\{5\}.*image="data:.*zhCN/s);
  await expect(code).not.toContainText('127.0.0.1');
  await choose(page, { Code: 'HTML' });
  await expect(code).toContainText(
    /<gamelets-sliding-puzzle\s+size="5".*image="data:.*300px.*#ffeecc/s,
  );

  await choose(page, { Game: 'StarWar', Mode: 'Arcade' });
  await expect(game).toHaveAttribute('data-status', 'ready');
  await expect(code).toContainText(/<gamelets-star-war\s+mode="arcade"\s+theme="dark"/);
});

test('the design outlasts another page, a reload and Back, at its full width', async ({ page }) => {
  const preview = page.frameLocator(PREVIEW);
  const picture = 'gift.svg?for=Zoë&size=2';
  await openSite(page, '/story/builder--builder');
  await choose(preview, { Game: 'StarWar', Mode: 'Assault', Code: 'HTML' });
  await preview.getByLabel('Width').fill('640');
  await preview.getByLabel('Accent').fill('#b3261e');
  await preview.getByLabel('Picture of the ship').fill(picture);
  await expect
    .poll(() => Buffer.from(page.url().split('design:')[1] ?? '', 'base64url').toString())
    .toContain(picture);
  const code = await preview.locator('.site-code-text pre').textContent();

  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await preview.locator('.builder').waitFor({ state: 'detached' });
  await page.reload();
  await preview.locator('.gamelets').first().waitFor();
  await page.goBack();
  await expect(preview.locator('.builder .site-code-text pre')).toHaveText(code);
  await expect(preview.locator('.gamelets')).toHaveCSS('width', '640px');
  await expect(preview.getByLabel('Assault').first()).toBeChecked();
});

test('an edited address keeps the choices that make sense', async ({ page }) => {
  const fields = { game: 'sokoban', mode: 'toString', width: 1e9, accent: "'; oops", picture: 1 };
  const design = Buffer.from(JSON.stringify(fields)).toString('base64url');
  await open(page, 'builder--builder', `en;design:${design}`);
  await expect(page.locator('.site-code-text')).toContainText(
    /<Sokoban\s+style=\{\{ maxWidth: 440 \}\}\s+\/>/,
  );
  await open(page, 'builder--builder', `en;design:${design.slice(0, -9)}`);
  await expect(page.locator('.gamelets')).toHaveAttribute('data-game', 'snake');
});

test('a picture that can’t be loaded is reported', async ({ page }) => {
  await open(page, 'builder--builder');
  await page.getByLabel('Picture of the food').fill('data:,not a picture');
  await expect(page.getByText('No picture could be loaded')).toBeVisible();
  await page.getByRole('button', { name: 'Sample' }).click();
  await expect(page.getByText('No picture could be loaded')).toBeHidden();
});
