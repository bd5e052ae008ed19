import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { build } from 'vite';
import { expect, test } from './fixtures';
import { EVERY_GAME } from './games';
import { differenceOf, pixelsOf } from './pixels';

const SURFACES = { light: 'rgb(255, 255, 255)', dark: 'rgb(26, 29, 48)' };
const SNAKE_BOARDS = { light: [227, 243, 220], dark: [22, 39, 42] };
const BARE = { hideParts: ['overlay'], seed: 1, style: { width: 320, height: 420 } };
const TILES = [1, 2, 3, 0, 5, 6, 4, 7, 8];

/** Vite's default targets lack `light-dark()`, so it has Lightning CSS lower it, as Next does. */
async function builtByVite(css: string) {
  const input = test.info().outputPath('styles.css');
  await writeFile(input, css);
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, rolldownOptions: { input } },
  });
  return output.find(({ fileName }) => fileName.endsWith('.css')).source;
}

async function changeStylesheet(page, change: (css: string) => string | Promise<string>) {
  await page.unroute('/app.css');
  await page.route('/app.css', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: await change(await response.text()) });
  });
  await page.goto('/');
}

test.use({ contextOptions: { reducedMotion: 'reduce' } });

for (const [when, change] of [
  ['as it is shipped', (css) => css],
  ['after a host’s build', builtByVite],
]) {
  test(`theme="inherit" follows the page, canvas and all, ${when}`, async ({ page, mount }) => {
    await changeStylesheet(page, change);
    const game = await mount('Snake', { ...BARE, theme: 'inherit' });
    for (const [scheme, system] of [
      ['light', 'dark'],
      ['dark', 'light'],
      ['light', 'light'],
    ]) {
      await page.emulateMedia({ colorScheme: system });
      await page.evaluate((scheme) => (document.body.style.colorScheme = scheme), scheme);
      await expect(game.part('frame')).toHaveCSS('background-color', SURFACES[scheme]);
      await expect
        .poll(async () =>
          (await pixelsOf(game.root.locator('canvas'))).shareOf(SNAKE_BOARDS[scheme]),
        )
        .toBeGreaterThan(0.4);
    }
  });
}

test('without light-dark() every theme has the same colours', async ({ page, mount }) => {
  const colorsOfGames = async () => {
    const colors = [];
    for (const { name, props } of EVERY_GAME) {
      const game = await mount(name, props);
      for (const theme of ['auto', 'light', 'dark', 'classic']) {
        await game.render({ ...props, theme });
        for (const colorScheme of ['light', 'dark']) {
          await page.emulateMedia({ colorScheme });
          const found = await game.root.evaluate((root) => {
            root.getAnimations({ subtree: true }).forEach((animation) => animation.cancel());
            const all = [...root.querySelectorAll('[data-part], i')].flatMap((element) => {
              const style = getComputedStyle(element);
              const names = [
                'color',
                'backgroundColor',
                'borderColor',
                'fill',
                'textDecorationColor',
              ];
              return names.map((name) => `${name} ${style[name]}`);
            });
            return [...new Set(all)].sort();
          });
          colors.push([name, theme, colorScheme, found]);
        }
      }
    }
    return colors;
  };
  const expected = await colorsOfGames();
  await changeStylesheet(page, (css) => css.replaceAll('light-dark(', 'unknown('));
  expect(await colorsOfGames()).toEqual(expected);
});

const BRANDED = {
  '--gamelets-sliding-puzzle-tile': '#ffe',
  '--gamelets-sliding-puzzle-number': '#111',
  '--gamelets-sokoban-floor': '#223',
  '--gamelets-sokoban-goal': '#eee',
};

// The other themes turn to their own dark colours.
for (const [name, props] of [
  ['SlidingPuzzle', { tiles: TILES, theme: 'dark' }],
  ['SlidingPuzzle', { tiles: TILES, theme: 'dark', numbers: 'only' }],
  ['SlidingPuzzle', { tiles: TILES, theme: 'classic', numbers: 'only' }],
  ['Sokoban', { theme: 'dark' }],
  ['Sokoban', { theme: 'classic' }],
  ['Snake', { theme: 'classic' }],
  ['StarWar', { theme: 'classic' }],
]) {
  const look = [name, props.theme, props.numbers].join(' ').trim();
  test(`Dark Reader leaves the board as it is: ${look}`, async ({ page, mount }) => {
    const game = await mount(name, { ...BARE, ...props, style: { ...BARE.style, ...BRANDED } });
    const board = game.part('board').locator('canvas, svg').first();
    await page.waitForLoadState('networkidle');
    const before = await pixelsOf(board);
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('darkreader') });
    await page.evaluate(() => DarkReader.enable({}));
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(24, 26, 27)');
    await page.locator('.darkreader--sync').first().waitFor({ state: 'attached' });
    await page.waitForLoadState('networkidle');
    const after = await pixelsOf(board);
    // A line of the frame's may lie at the board's edge.
    const changed = before.colors.filter((color, at) => differenceOf(color, after.colors[at]) > 40);
    expect(changed.length / before.colors.length).toBeLessThan(0.005);
  });
}
