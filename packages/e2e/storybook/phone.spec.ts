import { expect, PHONE, test } from '../browser/fixtures';
import { MANAGER_NOISE, open, openSite, PREVIEW } from './site';

test.use({ ...PHONE, allowedNoise: MANAGER_NOISE });

const PATHS = [
  '/story/play--play',
  '/story/recipes--not-found-page',
  '/story/games-sokoban--default',
  '/docs/games-snake--docs',
];

async function expectSideBySide(table) {
  const row = table.getByRole('row', { name: /^defaultLevelIndex / });
  await row.scrollIntoViewIfNeeded();
  for (const part of [row.getByText('defaultLevelIndex').first(), row.getByRole('textbox')])
    await expect(part).toBeInViewport({ ratio: 1 });
}

test('a prop’s name and its control are on screen together', async ({ page }) => {
  test.slow();
  await openSite(page, '/story/games-sokoban--default');
  await page.getByRole('button', { name: 'Open addon panel' }).tap();
  await expectSideBySide(page);
  await open(page, 'games-sokoban--docs');
  await expectSideBySide(page);
});

for (const path of PATHS) {
  test(`${path} survives turning the phone, and its menu opens`, async ({ page }) => {
    test.slow();
    const preview = page.frameLocator(PREVIEW);
    const menu = page.getByRole('button', { name: 'Open navigation menu' });
    await openSite(page, path);

    await page.setViewportSize({ width: 844, height: 390 });
    await expect(page.getByRole('link', { name: 'Play', exact: true })).toBeVisible();
    await page.setViewportSize(PHONE.viewport);
    await menu.tap();
    await page.getByRole('link', { name: 'Play', exact: true }).tap();
    await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Gamelets');
  });
}
