import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '../browser/fixtures';
import { ENTRIES, MANAGER_NOISE, open, PREVIEW } from './site';

test.use({ allowedNoise: MANAGER_NOISE });

async function press(page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the site opens on the four games, and each can be played', async ({ page }) => {
  test.slow();
  await page.goto('/');
  const home = page.frameLocator(PREVIEW);
  await expect(home.locator('.home-games .gamelets')).toHaveCount(4, { timeout: 60_000 });

  for (const id of ['sokoban', 'sliding-puzzle']) {
    const game = home.locator(`.home-games [data-game=${id}]`);
    await game.focus();
    await press(page, 'ArrowUp', 'ArrowDown');
    await expect(game.locator('[data-part=stat]', { hasText: 'Moves' })).toHaveText(/[12]$/);
  }
  for (const id of ['star-war', 'snake']) {
    const game = home.locator(`.home-games [data-game=${id}]`);
    await game.scrollIntoViewIfNeeded();
    await expect(game).toHaveAttribute('data-mode', 'autoplay');
    await game.press('Enter');
    await expect(game).toHaveAttribute('data-mode', 'play');
    await expect(game).toHaveAttribute('data-status', 'playing');
  }

  await expect(home.locator('.grocer .gamelets')).toHaveAttribute('data-layout', 'own');
  await home.locator('.coffee').getByRole('checkbox').check();
  await home.getByRole('button', { name: 'Start brewing' }).click();
  await expect(home.locator('.coffee .gamelets')).toHaveAttribute('data-status', 'playing');
  for (const link of await home.locator('a[target=_top]').all()) {
    const [, id] = /path=\/\w+\/([\w-]+)/.exec(await link.getAttribute('href'));
    expect(ENTRIES.map((entry) => entry.id)).toContain(id);
  }

  await home.getByRole('link', { name: 'Props and keys' }).last().click();
  await expect(home.getByRole('heading', { level: 1 })).toHaveText('Snake', { timeout: 60_000 });
});

test('Storybook’s shortcuts leave a player alone', async ({ page }) => {
  await page.goto('/?path=/story/games-sokoban--default');
  const game = page.frameLocator(PREVIEW).locator('.gamelets');
  await game.focus();
  const frame = await page.locator(PREVIEW).boundingBox();
  await press(page, 'Alt+s', 'Alt+f', 'Alt+ArrowRight', '1', 'Control+k', 'ArrowUp');
  await expect(game.locator('[data-part=stat]', { hasText: 'Moves' })).toHaveText(/1$/);
  await expect(page).toHaveURL(/games-sokoban--default/);
  expect(await page.locator(PREVIEW).boundingBox()).toEqual(frame);
});

for (const { id, title } of ENTRIES.filter(({ type }) => type === 'docs')) {
  test(`${title} lists its props and keys, and follows its controls`, async ({ page }) => {
    test.slow();
    await open(page, id);
    const row = (name) => page.getByRole('row', { name: new RegExp(`^${name} `) });
    await expect(row('storageKey')).toContainText('Keeps the game in progress');
    await expect(row('theme').getByRole('cell').nth(2)).toHaveText("'auto'");
    await expect(row('autoPlay').getByRole('cell').nth(2)).toHaveText('false');
    // A row that the site names, but that the component's types don't, would have no description.
    const rows = await page.evaluate(
      async (storyId) => {
        const { argTypes } = await globalThis.__STORYBOOK_PREVIEW__.loadStory({ storyId });
        return Object.values(argTypes).filter(({ table }) => !table?.disable);
      },
      id.replace('--docs', '--default'),
    );
    expect(rows.filter(({ description, table }) => !description || !table.type?.summary)).toEqual(
      [],
    );
    await expect(page.getByRole('button', { name: /^Set (number|object|string)$/ })).toHaveCount(0);
    await expect(row('className')).toHaveCount(0);
    await expect(page.locator('.site-keys')).toContainText('Pause or resume');

    await row('theme').getByLabel('classic').check();
    await expect(page.locator('.gamelets').first()).toHaveAttribute(
      'data-gamelets-theme',
      'classic',
    );
    await page.getByText('Show code').first().click();
    await expect(page.locator('pre.prismjs').first()).toContainText('theme="classic"');
  });
}

test('a recipe’s button copies the file that runs', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'recipes--not-found-page');
  await page.getByRole('button', { name: 'Copy' }).last().click();
  await page.getByRole('button', { name: 'Copied' }).waitFor();
  const file = new URL('../../../stories/recipes/NotFound.tsx', import.meta.url);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    readFileSync(file, 'utf8'),
  );
});

test('no link moves from under a finger when the listings get their colours', async ({ page }) => {
  const highlighter = page.waitForRequest(/assets\/syntaxhighlighter/);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/assets\/syntaxhighlighter/, (route) => held.then(() => route.continue()));
  await page.goto('/iframe.html?id=play--play');
  await highlighter;
  const link = page.getByRole('link', { name: 'builder' });
  const before = await link.boundingBox();

  release();
  await page.locator('.site-code .token').first().waitFor();
  expect((await link.boundingBox()).y).toBeCloseTo(before.y, 0);
});

test('the language chosen on the home page holds on every other', async ({ page }) => {
  test.slow();
  const preview = page.frameLocator(PREVIEW);
  await page.goto('/');
  const files = readdirSync(new URL('../../react/src/locales', import.meta.url));
  await expect(
    preview.getByRole('radiogroup', { name: 'Language' }).getByRole('radio'),
  ).toHaveCount(files.filter((file) => /^\w\w(-\w\w)?\.ts$/.test(file)).length);
  await preview.getByLabel('简体中文').click();
  await expect(preview.locator('.home-games .gamelets[lang=zh-CN]')).toHaveCount(4);
  await expect(preview.locator('.coffee h2').first()).toContainText('咖啡');
  await preview.getByRole('link', { name: 'builder' }).click();
  await expect(preview.locator('.builder .gamelets')).toHaveAttribute('lang', 'zh-CN');
  await page.getByRole('button', { name: 'Recipes' }).click();
  await page.getByRole('link', { name: 'A 404 page' }).click();
  await expect(preview.locator('.not-found .gamelets')).toHaveAttribute('lang', 'zh-CN');

  await page.getByRole('button', { name: /language of the games/ }).click();
  await page.getByRole('option', { name: 'English' }).click();
  await expect(preview.getByRole('button', { name: 'Undo' })).toBeVisible();
});
