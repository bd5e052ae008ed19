import { CHROMIUM_LAUNCH } from '../chromium';
import { expect, mountGame, test } from './fixtures';
import { begin } from './games';
import { pixelsOf } from './pixels';

// With a GPU process, emulated, a canvas has a context to lose.
const WITH_GPU = ['--use-angle=swiftshader', '--enable-gpu', '--ignore-gpu-blocklist'];

const BOARDS = [
  ['Snake', { tickMs: 100, edges: 'wrap' }, '--gamelets-snake-board'],
  ['StarWar', {}, '--gamelets-star-war-sky'],
];
const BARE = { hideParts: ['overlay'], style: { width: 400, height: 450 } };

const canvasOf = (game) => game.root.locator('canvas[width]');
// Of the field, which outlasts a canvas.
const shareOf = async (game, color) => (await pixelsOf(game.part('field'))).shareOf(color);
const hasAlpha = (game) =>
  canvasOf(game).evaluate((canvas) => canvas.getContext('2d').getContextAttributes().alpha);
const setVariable = (page, name, value) =>
  page.evaluate(([name, value]) => document.body.style.setProperty(name, value), [name, value]);

for (const [name, props, variable] of BOARDS) {
  test(`the stage shows through a transparent ${variable}`, async ({ mount }) => {
    const style = { ...BARE.style, [variable]: 'transparent', '--gamelets-stage': '#c06' };
    const game = await mount(name, { ...props, ...BARE, style });
    await expect.poll(() => hasAlpha(game)).toBe(true);
    await expect.poll(() => shareOf(game, [204, 0, 102])).toBeGreaterThan(0.85);
  });

  test(`${name} changes between an opaque and a see-through board in play`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, { ...props, ...BARE });
    await setVariable(page, '--gamelets-stage', '#f00');
    await begin(game);
    expect(await hasAlpha(game)).toBe(false);
    for (const color of ['#0000ff80', 'color(srgb 0 0 1 / 0.5)']) {
      await setVariable(page, variable, color);
      // Drawn over itself frame after frame, the colour would thicken.
      const { ticks } = await game.call('getReplay');
      await expect
        .poll(async () => (await game.call('getReplay')).ticks)
        .toBeGreaterThan(ticks + 9);
      await expect.poll(() => shareOf(game, [127, 0, 128])).toBeGreaterThan(0.3);
      expect(await shareOf(game, [0, 0, 255])).toBe(0);
      await setVariable(page, variable, '#0f0');
      await expect.poll(() => shareOf(game, [0, 255, 0])).toBeGreaterThan(0.3);
      expect(await hasAlpha(game)).toBe(false);
    }
    await game.expectStatus('playing');
  });

  test(`${name} is drawn whole again after the GPU process is lost`, async ({
    playwright,
    baseURL,
  }) => {
    const args = [...CHROMIUM_LAUNCH.args, ...WITH_GPU];
    const browser = await playwright.chromium.launch({ ...CHROMIUM_LAUNCH, args });
    try {
      const page = await browser.newPage({ baseURL, reducedMotion: 'reduce' });
      const game = await mountGame(page, name, { ...props, ...BARE, seed: 1 });
      await page.waitForLoadState('networkidle');
      const before = await canvasOf(game).screenshot();
      await canvasOf(game).evaluate((canvas) => {
        canvas.oncontextrestored = () => (window.isRestored = true);
      });
      await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
      await page.waitForFunction(() => window.isRestored);
      await expect.poll(async () => before.equals(await canvasOf(game).screenshot())).toBe(true);
    } finally {
      await browser.close();
    }
  });
}
