import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const SITE = fileURLToPath(new URL('../../../storybook-static', import.meta.url));

const INDEX = `${SITE}/index.json`;
if (!existsSync(INDEX)) throw new Error('There is no site to test: run `npm run build:storybook`');

/** Every story and docs page of the built site. */
export const ENTRIES = Object.values(JSON.parse(readFileSync(INDEX, 'utf8')).entries);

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

/** Opens an entry without the site around it. */
export async function open(page, id: string) {
  await page.goto(`/iframe.html?id=${id}&viewMode=${id.endsWith('--docs') ? 'docs' : 'story'}`);
  await page
    .locator('.site-page, .gamelets, .sb-errordisplay')
    .filter({ visible: true })
    .first()
    .waitFor();
  await page.waitForFunction(isSettled);
}
