import { createRequire } from 'node:module';
import { expect, test } from '../browser/fixtures';
import { ENTRIES, open } from './site';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
/** Storybook's own widgets on a docs page, which we can't mend. */
const NOT_OURS = ['.docblock-argstable', '.sbdocs-preview-actions'];

async function violationsOn(page) {
  await page.addScriptTag({ path: AXE });
  return page.evaluate(async (exclude) => {
    const include = ['#storybook-root', '#storybook-docs'];
    const { violations } = await axe.run({ include, exclude }, { resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, NOT_OURS);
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
