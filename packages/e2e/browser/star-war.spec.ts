import type { Page } from '@playwright/test';
import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { areaOf, mountFrozen, pictureOf, startFrozen, stateOf } from './frozen';

const HEIGHT = 960;
const YELLOW = [255, 255, 0];
const NONE_HELD = { left: false, right: false, fire: false };

/** The clock catches up 100 ms at a time, so long waits need no frame in between. */
async function skip(page: Page, isDone: string) {
  for (let second = 0; second < 120; second++) {
    if (await page.evaluate(`((state) => ${isDone})(harness.games[0].handle.getState().state)`))
      return;
    for (let step = 0; step < 10; step++) await page.clock.fastForward(100);
  }
  throw new Error(`Never reached: ${isDone}`);
}

test.use({ viewport: { width: 500, height: 600 } });

test('keys play it from its start to its end screen, and again', async ({ page }) => {
  test.slow();
  const game = await mountFrozen(page, 'StarWar', { lives: 1 });
  await expect(game.part('actions').locator('span')).toHaveText(['Start', 'Quit']);
  for (const start of ['Enter', 'Space']) {
    await game.press(start);
    await expect(game.part('stat').nth(1)).toHaveText('Score 0000');
    await game.press('Space');
    await skip(page, 'state.lives === 0');
    await game.expectStatus('lost');
    await expect(game.part('title')).toHaveText('Game over');
    await expect(game.button('Quit')).toBeVisible();
  }
  const [first, second] = await game.events('onEnd');
  expect(first.score).toBeGreaterThan(0);
  expect(second.replay.ticks).toBe(first.replay.ticks);
});

test('the display and a banner of one second open a game', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar', {
    messages: { 'star-war.banner': 'Wave {level}' },
  });
  await expect(game.part('stat')).toHaveText(['Level 01', 'Score 0000', 'Lives 03']);
  await expect(game.part('stat').last().locator('svg')).toHaveCount(3);
  await page.clock.runFor(950);
  await expect(game.part('banner')).toHaveText('Wave 01');
  await page.clock.runFor(100);
  await expect(game.part('banner')).toHaveCount(0);
});

test('a tap shorter than a tick fires, and a held Space fires every 250 ms', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar');
  await game.press('Space');
  expect((await stateOf(game)).bullets).toHaveLength(2);
  await page.keyboard.down('Space');
  await page.clock.runFor(200);
  // A repeat of the key is no new press.
  await page.keyboard.down('Space');
  expect((await stateOf(game)).bullets).toHaveLength(4);
  await page.clock.runFor(100);
  expect((await stateOf(game)).bullets).toHaveLength(6);
});

test('arrows, A and D move the ship for as long as one of them is held', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('a');
  await page.keyboard.up('ArrowLeft');
  await page.clock.runFor(480);
  const { ticks } = await game.call('getReplay');
  expect(ticks).toBeGreaterThan(45);
  expect((await stateOf(game)).ship.x).toBe(640 - 4 * ticks);
  await page.keyboard.up('a');
  await page.keyboard.down('d');
  expect((await stateOf(game)).held).toEqual({ ...NONE_HELD, right: true });
});

test('nothing moves or fires while paused, and pausing keeps the speed', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar');
  for (let pause = 0; pause < 10; pause++) {
    await page.clock.runFor(50);
    await game.press('Escape', 'p');
  }
  await game.press('Escape');
  const [state, picture] = [await stateOf(game), await pictureOf(game)];
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(1000);
  expect(await stateOf(game)).toEqual(state);
  expect(await pictureOf(game)).toBe(picture);
  await page.keyboard.up('ArrowLeft');

  // Space is the pause screen's Resume, and not a shot.
  await game.press('Space');
  await page.clock.runFor(500);
  expect((await stateOf(game)).bullets).toEqual([]);
  const { ticks } = await game.call('getReplay');
  expect(Math.abs(ticks - 100)).toBeLessThanOrEqual(2);
});

test('losing focus releases the keys, and Q quits', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.down('Space');
  await page.mouse.click(490, 590);
  await game.expectStatus('paused');
  await game.call('resume');
  expect((await stateOf(game)).held).toEqual(NONE_HELD);
  await game.press('q');
  await game.expectStatus('ready');
  expect(await game.events('onQuit')).toHaveLength(1);
  expect(await game.events('onEnd')).toEqual([]);
});

test('the ship follows a pressed mouse, firing, and stops under it', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar');
  const { x, y, width } = await game.root.locator('canvas').boundingBox();
  await page.mouse.move(x + width * 0.4, y + 50);
  await page.clock.runFor(100);
  expect((await stateOf(game)).held).toEqual(NONE_HELD);
  await page.mouse.down();
  for (const share of [0.4, 0.55]) {
    await page.mouse.move(x + width * share, y + 50);
    await page.clock.runFor(600);
    const { ship, held } = await stateOf(game);
    expect(Math.abs(ship.x - 1280 * share)).toBeLessThan(8);
    expect(held).toEqual({ ...NONE_HELD, fire: true });
  }
  await page.mouse.move(0, 0);
  await page.clock.runFor(50);
  await page.mouse.up();
  expect((await stateOf(game)).held).toEqual(NONE_HELD);
});

test('the last ship explodes, and then the picture rests', async ({ page }) => {
  // With this seed a bomb soon falls on a ship that stays where it is.
  const game = await startFrozen(page, 'StarWar', {
    seed: 16,
    mode: 'arcade',
    lives: 1,
    theme: 'classic',
  });
  while ((await stateOf(game)).lives > 0) await page.clock.fastForward(100);
  await page.clock.runFor(100);
  expect(await areaOf(game, YELLOW, 850 / HEIGHT)).toBeGreaterThan(200);
  await page.clock.runFor(1000);
  expect(await areaOf(game, YELLOW, 850 / HEIGHT)).toBeLessThan(20);
  const picture = await pictureOf(game);
  await page.clock.runFor(1000);
  expect(await pictureOf(game)).toBe(picture);
});

test('a lost life is announced, and shots and hits are not', async ({ page }) => {
  const game = await startFrozen(page, 'StarWar', { seed: 1, mode: 'arcade' });
  await page.keyboard.down('Space');
  await skip(page, 'state.score > 0');
  await page.keyboard.up('Space');
  await expect(game.part('announcer')).toHaveText('Playing');
  await skip(page, 'state.lives < 3');
  await expect(game.part('announcer')).toHaveText(/^Level 1, score \d+, lives 2$/);
});

test('the start screen offers the mode, unless the host settled it', async ({ mount }) => {
  const game = await mount('StarWar', { style: { '--gamelets-star-war-shield': '#ff0' } });
  expect(await areaOf(game, YELLOW, 760 / HEIGHT, 850 / HEIGHT)).toBe(0);
  await game.button(/^Arcade/).click();
  await expect.poll(() => areaOf(game, YELLOW, 760 / HEIGHT, 850 / HEIGHT)).toBeGreaterThan(500);
  await game.expectStatus('playing');
  expect((await game.call('getReplay')).setup.mode).toBe('arcade');

  for (const props of [{ mode: 'classic' }, { seed: 1 }]) {
    await game.render(props);
    await game.expectStatus('ready');
    await expect(game.part('modes')).toHaveCount(0);
  }
});

for (const reducedMotion of ['no-preference', 'reduce'] as const) {
  test(`the stars fly unless motion is reduced: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    const game = await startFrozen(page, 'StarWar');
    const picture = await pictureOf(game);
    // The fleet waits for the banner, so only the stars can have moved.
    await page.clock.runFor(500);
    expect((await pictureOf(game)) === picture).toBe(reducedMotion === 'reduce');
  });
}

test('the classic look has its colours', async ({ mount }) => {
  const game = await mount('StarWar', { theme: 'classic' });
  await expect(game.part('stat').locator('b').first()).toHaveCSS('color', 'rgb(128, 128, 0)');
  for (const name of ['Start', 'Quit']) {
    await expect(game.button(name)).toHaveCSS('background-color', 'rgb(0, 0, 255)');
    await expect(game.button(name)).toHaveCSS('color', 'rgb(255, 255, 255)');
  }
  await expect
    .poll(() => areaOf(game, [0, 255, 0], 878 / HEIGHT, 890 / HEIGHT))
    .toBeGreaterThan(50);
  expect(await areaOf(game, [0, 0, 0])).toBeGreaterThan(140_000);
});

test.describe('when the arcade drawing fails to load', () => {
  test.use({ allowedNoise: /Failed to load resource/ });

  test('the game says so, and is not played blind', async ({ page, mount }) => {
    await page.route('**/mode-art*', (route) => route.abort());
    const game = await mount('StarWar', { mode: 'arcade', autoFocus: true });
    await expect(game.part('notice')).toContainText('couldn’t be downloaded');
    expect(await game.events('onError')).toMatchObject([{ code: 'load-failed' }]);
    await game.press('Enter');
    await expect(game.part('title')).toHaveText('Loading…');
    expect((await game.call('getReplay')).ticks).toBe(0);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers on the pad move and fire at once', async ({ page }) => {
    const game = await startFrozen(page, 'StarWar');
    const touch = await touchScreen(page);
    const left = await centreOf(game.button('Left'));
    await touch.down(left);
    await touch.down(left, await centreOf(game.button('Fire')));
    await expect
      .poll(async () => (await stateOf(game)).held)
      .toEqual({ left: true, right: false, fire: true });
    await page.clock.runFor(300);
    const { ship, bullets } = await stateOf(game);
    expect(ship.x).toBeLessThan(540);
    expect(bullets).toHaveLength(4);
    await touch.up();
    await expect.poll(async () => (await stateOf(game)).held).toEqual(NONE_HELD);
  });

  test('the ship follows the first finger on the field, and its shots show', async ({ page }) => {
    const game = await startFrozen(page, 'StarWar', { theme: 'classic' });
    const touch = await touchScreen(page);
    const { x, y } = await centreOf(game.root.locator('canvas'));
    await touch.down({ x: x + 100, y });
    await touch.down({ x: x + 100, y }, { x: x - 100, y });
    await expect.poll(async () => (await stateOf(game)).held.fire).toBe(true);
    await page.clock.runFor(200);
    expect((await stateOf(game)).ship.x).toBeGreaterThan(700);
    expect(await areaOf(game, YELLOW, 780 / HEIGHT, 870 / HEIGHT)).toBeGreaterThan(6);
    await touch.up();
    await expect.poll(async () => (await stateOf(game)).held).toEqual(NONE_HELD);
  });
});
