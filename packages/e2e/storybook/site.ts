import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';

export const SITE = fileURLToPath(new URL('../../../storybook-static', import.meta.url));
export const PREVIEW = '#storybook-preview-iframe';
/** Storybook's toolbar warns about its own code. */
export const MANAGER_NOISE = /will become mandatory in Storybook 11/;

const INDEX = `${SITE}/index.json`;
if (!existsSync(INDEX)) throw new Error('There is no site to test: run `npm run build:storybook`');

/** Every story and docs page of the built site. */
export const ENTRIES = Object.values(JSON.parse(readFileSync(INDEX, 'utf8')).entries);

export const RECIPES = ENTRIES.filter(({ title }) => title.startsWith('Recipes'));

/** Runs in the page. Stories, listings and parts of games all load on demand. */
function isSettled() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  return (
    all('.gamelets[data-status=loading]').length === 0 &&
    all('.docs-story').every((story) => story.querySelector('.gamelets')) &&
    all('.site-code-text').every((listing) => listing.textContent) &&
    // A screen that is still fading in would be judged too faint.
    all('[data-part=overlay]').every(
      (screen) =>
        !screen.getAnimations({ subtree: true }).some(({ playState }) => playState === 'running'),
    )
  );
}

/** Opens the whole site at a path. Storybook reloads a page that is left while it still draws. */
export async function openSite(page, path: string) {
  await page.goto(`/?path=${path}`);
  const preview = await (await page.waitForSelector(PREVIEW)).contentFrame();
  await preview.locator('.gamelets').first().waitFor();
  await preview.waitForFunction(isSettled);
}

export async function untilDrawn(page) {
  await page
    .locator('.site-page, .gamelets, .sb-errordisplay')
    .filter({ visible: true })
    .first()
    .waitFor();
  await page.waitForFunction(isSettled);
}

/** Opens an entry without the site around it. */
export async function open(page, id: string, language = 'en') {
  const viewMode = id.endsWith('--docs') ? 'docs' : 'story';
  await page.goto(`/iframe.html?id=${id}&viewMode=${viewMode}&globals=language:${language}`);
  await untilDrawn(page);
}

/** Goes from an open story to another as the sidebar does, which spares loading Storybook again. */
export async function switchTo(page, storyId: string) {
  const finished = await page.evaluate((storyId) => {
    const channel = globalThis.__STORYBOOK_ADDONS_CHANNEL__;
    const finishing = new Promise((resolve) => channel.once('storyFinished', resolve));
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
    return finishing;
  }, storyId);
  expect(finished).toMatchObject({ storyId, status: 'success' });
  await untilDrawn(page);
}

/** Changes the language of an open entry, as the toolbar does. */
export async function speak(page, language: string) {
  await page.evaluate(
    (language) =>
      globalThis.__STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals: { language } }),
    language,
  );
}

export const demoOf = (page) => page.locator('.site-demo');

const ARROWS = { l: 'ArrowLeft', u: 'ArrowUp', r: 'ArrowRight', d: 'ArrowDown' };

/** Presses an arrow for each of l, u, r and d, on a locator or the keyboard. */
export async function walk(target, moves: string) {
  for (const move of moves) await target.press(ARROWS[move]);
}

/** Picks an option in each of the named rows of radio buttons. */
export async function choose(page, choices: Record<string, string>) {
  for (const [name, option] of Object.entries(choices)) {
    await page.getByRole('radiogroup', { name }).getByLabel(option, { exact: true }).click();
  }
}
