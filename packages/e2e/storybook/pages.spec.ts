import { loadAxe, violationsIn } from '../browser/axe';
import { expect, test } from '../browser/fixtures';
import { demoOf, ENTRIES, open, RECIPES, speak, switchTo, untilDrawn } from './site';

/** Storybook's own widgets on a docs page, which we can't mend. */
const NOT_OURS = ['.docblock-argstable', '.sbdocs-preview-actions'];
const COLOR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

const isRecipe = (entry) => RECIPES.includes(entry);
const isWholePage = (entry) =>
  entry.type === 'docs' || entry.tags.includes('page') || isRecipe(entry);

let foreignRequests;
test.beforeEach(({ page, baseURL }) => {
  foreignRequests = [];
  page.on('request', (request) => {
    if (/^http/.test(request.url()) && !request.url().startsWith(baseURL)) {
      foreignRequests.push(request.url());
    }
  });
});

/** No error shows, axe is content, nothing came from another site, and it fits a phone. */
async function expectClean(page, { id, type }, rules = {}) {
  await expect(page.locator('.sb-errordisplay')).toBeHidden();
  const refusals = type === 'docs' || id.endsWith('--bad-input') ? 1 : 0;
  await expect(page.locator('.gamelets[data-status=error]')).toHaveCount(refusals);
  const context = { include: ['#storybook-root', '#storybook-docs'], exclude: NOT_OURS };
  expect(await violationsIn(page, context, { resultTypes: ['violations'], ...rules })).toEqual([]);
  expect(foreignRequests).toEqual([]);

  const desktop = page.viewportSize();
  await page.setViewportSize({ width: 375, height: 667 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  await page.setViewportSize(desktop);
}

for (const entry of ENTRIES.filter(isWholePage)) {
  test(`${entry.id} opens cleanly, in light and dark`, async ({ page }) => {
    test.slow(entry.type === 'docs');
    await open(page, entry.id);
    await loadAxe(page);
    await expectClean(page, entry);

    await page.emulateMedia({ colorScheme: 'dark' });
    if (entry.type === 'docs') {
      // Storybook picks its own theme as it loads.
      await open(page, entry.id);
      await loadAxe(page);
    } else if (isRecipe(entry)) {
      await speak(page, 'zh-CN');
      await expect(demoOf(page).locator('[lang=zh-CN]').first()).toBeVisible();
      await untilDrawn(page);
    }
    await expectClean(page, entry, COLOR_RULES);
  });
}

// A docs page holds all of its game's stories, so those need no dark run of their own.
const STORIES = ENTRIES.filter((entry) => !isWholePage(entry));

for (const title of new Set(STORIES.map(({ title }) => title))) {
  test(`each story of ${title} opens cleanly`, async ({ page }) => {
    test.slow();
    const stories = STORIES.filter((story) => story.title === title);
    await open(page, stories[0].id);
    await loadAxe(page);
    for (const story of stories) {
      await test.step(story.id, async () => {
        if (story !== stories[0]) await switchTo(page, story.id);
        await expectClean(page, story);
      });
    }
  });
}
