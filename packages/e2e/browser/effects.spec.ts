import { expect, test } from './fixtures';
import { areaOf, pictureOf, playUntil, startFrozen } from './frozen';

const MAGENTA = [255, 0, 255];

test.use({ viewport: { width: 400, height: 600 } });

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  const isStill = reducedMotion === 'reduce';

  test(`a crash is marked, recoils unless motion is reduced, and rests: ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const style = { '--gamelets-snake-food-golden': '#f0f' };
    const game = await startFrozen(page, 'Snake', { seed: 1, size: 7, edges: 'walls', style });
    await playUntil(game, 'state.outcome === "lost"', false);
    const first = await pictureOf(game);
    await page.clock.runFor(900);
    const last = await pictureOf(game);
    expect(last === first).toBe(isStill);
    expect(await areaOf(game, MAGENTA)).toBeGreaterThan(20);
    await page.clock.runFor(300);
    expect(await pictureOf(game)).toBe(last);
  });

  test(`a lost life shakes the field unless motion is reduced: ${reducedMotion}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await startFrozen(page, 'StarWar', { seed: 16, mode: 'arcade', lives: 1 });
    await page.evaluate(() => {
      const context = document.querySelector('canvas').getContext('2d');
      const drawImage = context.drawImage.bind(context);
      window.wasShaken = false;
      context.drawImage = (...args) => {
        window.wasShaken ||= !context.getTransform().isIdentity;
        drawImage(...args);
      };
    });
    await playUntil(game, 'state.lives === 0', false);
    await page.clock.runFor(100);
    expect(await page.evaluate(() => window.wasShaken)).toBe(!isStill);
  });
}

test('a snake that has glided, eaten and wrapped leaves nothing behind', async ({ page }) => {
  const style = { '--gamelets-snake-body': '#f0f' };
  const game = await startFrozen(page, 'Snake', { seed: 1, size: 7, food: 'plain', style });
  await playUntil(game, 'state.score === 1');
  await page.clock.runFor(200);
  const areas = [];
  // A lap of the board, after which it is where it was.
  for (let lap = 0; lap < 2; lap++) {
    await page.clock.runFor(7 * 125);
    areas.push(await areaOf(game, MAGENTA));
  }
  const cell = ((await game.root.locator('canvas').boundingBox()).width / 7) ** 2;
  const { length } = (await game.snapshot()).summary;
  for (const area of areas) expect(area / cell).toBeLessThan(0.8 * length + 0.5);
  for (const area of areas) expect(area / cell).toBeGreaterThan(0.5 * length);
});

test('a held gun flashes no more than three times a second', async ({ page }) => {
  const style = {
    '--gamelets-star-war-star': '#000',
    '--gamelets-star-war-ship': '#000',
    '--gamelets-star-war-bullet': '#f0f',
  };
  const game = await startFrozen(page, 'StarWar', { theme: 'classic', style });
  const dark = await areaOf(game, MAGENTA, 0.9, 0.945);
  await page.keyboard.down('Space');
  // From when each pair of bullets has left the muzzle until the next is fired.
  await page.clock.runFor(150);
  for (let look = 0; look < 3; look++) {
    await page.clock.runFor(30);
    expect(await areaOf(game, MAGENTA, 0.9, 0.945)).toBeGreaterThan(dark);
  }
  await page.keyboard.up('Space');
  await page.clock.runFor(500);
  expect(await areaOf(game, MAGENTA, 0.9, 0.945)).toBe(dark);
});

test('the safety line reddens as the fleet nears it', async ({ page }) => {
  const style = { '--gamelets-star-war-bomb': '#f0f', '--gamelets-star-war-line': '#f0f0' };
  const game = await startFrozen(page, 'StarWar', { style });
  expect(await areaOf(game, MAGENTA, 0.91, 0.93)).toBe(0);
  await playUntil(game, 'state.enemies.at(-1).y > 800', false);
  await page.clock.runFor(20);
  expect(await areaOf(game, MAGENTA, 0.91, 0.93)).toBeGreaterThan(20);
});
