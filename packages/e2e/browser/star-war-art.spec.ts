import { expect, test } from './fixtures';
import { areaOf, startFrozen, stateOf } from './frozen';

const MAGENTA = [255, 0, 255];
const FRAME_MS = 16;

test.use({ viewport: { width: 400, height: 600 } });

// A mode's state comes before its art. Each seed lines the raiders up otherwise.
test('going from a fleet to assault raises no error', async ({ mount }) => {
  const game = await mount('StarWar');
  const canvas = game.root.locator('canvas');
  const isUpright = () => canvas.evaluate(({ width, height }) => width < height);
  for (let seed = 0; seed < 8; seed++) {
    await game.render({ seed, mode: seed % 2 ? 'classic' : 'arcade' });
    await expect.poll(isUpright).toBe(false);
    await game.render({ seed, mode: 'assault' });
    await expect.poll(isUpright).toBe(true);
  }
  expect(await game.events('onError')).toEqual([]);
});

test('four hits a second make no more than three flashes', async ({ page }) => {
  // The stars share the flash's colour, and stand still under reduced motion.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const style = { '--gamelets-star-war-star': '#f0f' };
  const game = await startFrozen(page, 'StarWar', { seed: 1, theme: 'classic', style });
  await page.keyboard.down('Space');
  while ((await stateOf(game)).score === 0) await page.clock.runFor(50);

  const flashTimes = [];
  let last = Infinity;
  for (let ms = 0; ms < 1500; ms += FRAME_MS) {
    await page.clock.runFor(FRAME_MS);
    const area = await areaOf(game, MAGENTA, 0, 0.6);
    if (area > last + 20) flashTimes.push(ms);
    last = area;
  }
  expect((await stateOf(game)).score).toBeGreaterThan(6);
  expect(flashTimes.length).toBeGreaterThan(1);
  const gaps = flashTimes.slice(1).map((ms, at) => ms - flashTimes[at]);
  expect(Math.min(...gaps)).toBeGreaterThan(1000 / 3);
});
