import { expect, test } from '../browser/fixtures';
import { MANAGER_NOISE, open, openSite, PREVIEW } from './site';

// Storybook says which args it left out of the address. The site packs those into one that it keeps.
test.use({
  allowedNoise: new RegExp(`${MANAGER_NOISE.source}|Omitted potentially unsafe URL args`),
});

/** Empties a control, then types into it key by key. */
async function type(page, name: string, text: string) {
  const field = page.locator(`textarea[name=${name}]`);
  await field.clear();
  await field.pressSequentially(text, { delay: 30 });
  await expect(field).toHaveValue(text);
}

async function openInManager(page, id: string) {
  await page.goto(`/?path=/story/${id}`);
  const game = page.frameLocator(PREVIEW).locator('.gamelets');
  await game.waitFor();
  return game;
}

test('numbers arrive as typed, and an emptied field leaves its prop out', async ({ page }) => {
  test.slow();
  await open(page, 'games-snake--docs');
  await page.getByText('Show code').first().click();
  const code = page.locator('pre.prismjs').first();
  const game = page.locator('.gamelets').first();

  await expect(page.locator('textarea[name=tickMs]')).toHaveAttribute('placeholder', 'Number');
  await expect(page.getByPlaceholder('Edit string')).toHaveCount(0);
  await type(page, 'size', '20');
  await type(page, 'tickMs', '200');
  await expect(code).toContainText('size={20}');
  await expect(code).toContainText('tickMs={200}');
  await expect(game).toHaveAttribute('data-status', 'ready');

  await type(page, 'size', '2');
  await expect(game).toContainText('size');
  await type(page, 'size', '{"rows": 8');
  await expect(page.getByRole('alert').first()).toContainText('size is left out');
  await type(page, 'size', '');
  await expect(code).not.toContainText('size');
  await expect(game).toHaveAttribute('data-status', 'ready');
});

test('defaultLevelIndex opens that level, and Reset goes back', async ({ page }) => {
  const game = await openInManager(page, 'games-sokoban--later-level');
  const level = game.locator('[data-part=stat]', { hasText: 'Level' });
  await expect(page.locator('textarea[name=defaultLevelIndex]')).toHaveValue('29');
  await expect(page.locator('textarea[name=cellSize]')).toHaveAttribute('placeholder', 'Number');
  await type(page, 'defaultLevelIndex', '11');
  await expect(level).toHaveText(/12$/);
  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expect(level).toHaveText(/30$/);
});

test('Reset brings back a demo that failed', async ({ page }) => {
  const game = await openInManager(page, 'games-snake--default');
  await type(page, 'size', '2');
  await expect(game.getByRole('alert')).toContainText('size');
  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expect(game).toHaveAttribute('data-status', 'ready');
});

test('a demo offers every mode until one is unticked, and a reload keeps each control', async ({
  page,
}) => {
  const game = await openInManager(page, 'games-snake--default');
  const fields = {
    tickMs: '200',
    size: '{"rows": 12, "columns": 14}',
    sprites: '{"red": "gift.svg"}',
  };
  const modes = game.locator('[data-part=modes]');
  await expect(modes).toContainText(/Classic.*Rush.*Maze/);
  await page.getByRole('checkbox', { name: 'rush' }).uncheck();
  await expect(modes).not.toContainText('Rush');
  for (const [name, text] of Object.entries(fields))
    await page.locator(`textarea[name=${name}]`).fill(text);
  await expect
    .poll(() => Buffer.from(/packed:([\w-]*)|$/.exec(page.url())[1] ?? '', 'base64url').toString())
    .toContain('gift.svg');

  await page.reload();
  for (const [name, text] of Object.entries(fields))
    await expect(page.locator(`textarea[name=${name}]`)).toHaveValue(text);
  await expect(modes).toContainText(/Classic.*Maze/);
  await expect(modes).not.toContainText('Rush');

  await page.getByRole('button', { name: 'Reset controls' }).click();
  await expect(modes).toContainText('Rush');
  await expect(page).not.toHaveURL(/packed:\w/);
});

test('a docs page keeps its controls when the language changes', async ({ page }) => {
  test.slow();
  const preview = page.frameLocator(PREVIEW);
  await openSite(page, '/docs/games-snake--docs');
  await preview.locator('textarea[name=size]').fill('9');
  await preview.getByText('Show code').first().click();
  await page.getByRole('button', { name: /language of the games/ }).click();
  await page.getByRole('option', { name: '简体中文' }).click();
  await expect(preview.locator('.gamelets').first()).toHaveAttribute('lang', 'zh-CN');
  await expect(preview.locator('pre.prismjs').first()).toContainText(/size=\{9\}.*zhCN/s);
  await expect(preview.locator('textarea[name=size]')).toHaveValue('9');
});

test('a replay is pasted as it is, and what can’t be typed has no field', async ({ page }) => {
  const game = await openInManager(page, 'games-sokoban--replay');
  await expect(game).toHaveAttribute('data-mode', 'replay');
  await expect(page.locator('textarea[name=replay]')).toHaveValue(/^G1\./);
  for (const name of ['children', 'controller', 'focusScope', 'storage']) {
    await expect(page.locator(`textarea[name=${name}]`), name).toHaveCount(0);
  }
});

test('the controls of a course lock the levels, and open one', async ({ page }) => {
  test.slow();
  const game = await openInManager(page, 'games-sokoban--in-order');
  await game.getByRole('button', { name: 'Levels' }).click();
  const second = game.getByRole('button', { name: /^Level 2\b/ });
  await expect(second).toBeDisabled();
  await page.getByRole('radio', { name: 'all', exact: true }).check();
  await expect(second).toBeEnabled();
  await type(page, 'levelIndex', '11');
  await expect(game.locator('[data-part=stat]', { hasText: 'Level' })).toHaveText(/12$/);
});
