import { loadAxe, violationsIn } from '../browser/axe';
import { expect, test } from '../browser/fixtures';
import { demoOf, ENTRIES, open, RECIPES } from './site';

/** Storybook's own widgets on a docs page, which we can't mend. */
const NOT_OURS = ['.docblock-argstable', '.sbdocs-preview-actions'];

async function violationsOn(page) {
  await loadAxe(page);
  const context = { include: ['#storybook-root', '#storybook-docs'], exclude: NOT_OURS };
  return violationsIn(page, context, { resultTypes: ['violations'] });
}

for (const { id, type, tags } of ENTRIES) {
  // A docs page holds all of its game's stories, so those need no dark run of their own.
  const isWholePage = type === 'docs' || tags.includes('page');

  for (const colorScheme of isWholePage ? ['light', 'dark'] : ['light']) {
    test(`${id} opens cleanly, in ${colorScheme}`, async ({ page, baseURL }) => {
      test.slow(type === 'docs');
      const foreignRequests = [];
      page.on('request', (request) => {
        if (/^http/.test(request.url()) && !request.url().startsWith(baseURL)) {
          foreignRequests.push(request.url());
        }
      });
      await page.emulateMedia({ colorScheme });
      await open(page, id);

      await expect(page.locator('.sb-errordisplay')).toBeHidden();
      const refusals = type === 'docs' || id.endsWith('--bad-input') ? 1 : 0;
      await expect(page.locator('.gamelets[data-status=error]')).toHaveCount(refusals);
      expect(await violationsOn(page)).toEqual([]);
      expect(foreignRequests).toEqual([]);

      await page.setViewportSize({ width: 375, height: 667 });
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    });
  }
}

for (const { id } of RECIPES) {
  test(`${id} follows the site’s language`, async ({ page }) => {
    await open(page, id, 'zh-CN');
    await expect(demoOf(page).locator('[lang=zh-CN]').first()).toBeVisible();
  });
}
