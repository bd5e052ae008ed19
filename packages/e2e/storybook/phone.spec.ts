import { expect, PHONE, test } from '../browser/fixtures';
import { MANAGER_NOISE, openSite, PREVIEW } from './site';

test.use({ ...PHONE, allowedNoise: MANAGER_NOISE });

const PATHS = [
  '/story/play--play',
  '/story/recipes--not-found-page',
  '/story/games-sokoban--default',
  '/docs/games-snake--docs',
];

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
