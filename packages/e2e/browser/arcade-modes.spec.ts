import { Game, PHONE, expect, test, touchScreen } from './fixtures';
import { areaOf, mountFrozen, playUntil, startFrozen, stateOf } from './frozen';
import { pixelsOf } from './pixels';

const MAGENTA = [255, 0, 255];

test.use({ viewport: { width: 500, height: 700 } });

for (const [name, modes, help] of [
  ['Snake', ['maze', 'rush', 'classic'], /speeds you up/],
  ['StarWar', ['arcade', 'assault', 'classic'], /They dive at you/],
] as const) {
  test(`${name} opens on the first of its modes, and plays the one chosen`, async ({ mount }) => {
    const game = await mount(name, { modes });
    const buttons = game.part('modes').getByRole('button');
    await expect(buttons).toContainText([...modes], { ignoreCase: true });
    await expect(buttons.first()).toHaveAttribute('aria-current', 'true');
    await expect(buttons.nth(1)).toContainText(help);
    await buttons.nth(1).click();
    await game.expectStatus('playing');
    expect((await game.call('getReplay')).setup.mode).toBe(modes[1]);

    for (const settled of [{ mode: 'classic' }, { seed: 1 }, { modes: [modes[0]] }]) {
      await game.render({ modes, ...settled });
      await game.expectStatus('ready');
      await expect(game.part('modes')).toHaveCount(0);
    }
    expect((await stateOf(game)).mode).toBe(modes[0]);
  });

  test(`${name} names a wrong mode in its list, and can still be played`, async ({ mount }) => {
    const game = await mount(name, { modes: ['classic', 'turbo'] });
    await expect
      .poll(() => game.events('onError'))
      .toEqual([{ code: 'invalid-option', message: expect.stringMatching(/^modes\[1].*"turbo"/) }]);
    await game.expectStatus('ready');
  });
}

test('a maze is not played before its walls can be drawn', async ({ page }) => {
  await page.goto('/');
  let letThrough;
  const arrival = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/effects*', (route) => arrival.then(() => route.continue()));
  await page.evaluate(() => harness.mount('Snake', { mode: 'maze', tickMs: 20 }).handle.start());
  const game = new Game(page, 0);
  await expect(game.part('title')).toHaveText('Loading…');
  await page.waitForTimeout(200);
  expect((await game.call('getReplay')).ticks).toBe(0);
  letThrough();
  await game.expectStatus('lost');
});

test('rush shows three apples, and a golden one whose dial runs out', async ({ page }) => {
  const style = { '--gamelets-snake-food-red': '#f0f', '--gamelets-snake-food-golden': '#0ff' };
  const game = await startFrozen(page, 'Snake', { seed: 1, mode: 'rush', theme: 'classic', style });
  const apples = await areaOf(game, MAGENTA);
  await game.render({ seed: 1, mode: 'maze', theme: 'classic', style });
  await expect.poll(async () => Math.round(apples / (await areaOf(game, MAGENTA)))).toBe(3);

  await game.render({ seed: 1, mode: 'rush', theme: 'classic', style });
  await game.press('Enter');
  await playUntil(game, 'state.golden');
  await expect(game.part('announcer')).toContainText('A golden apple!');
  await page.clock.runFor(150);
  const whole = await areaOf(game, [0, 255, 255]);
  await playUntil(game, 'state.golden.stepsLeft < 28');
  await page.clock.runFor(150);
  expect((await stateOf(game)).golden).not.toBeNull();
  expect(await areaOf(game, [0, 255, 255])).toBeLessThan(whole);
});

test('maze draws its walls', async ({ page }) => {
  const style = { '--gamelets-snake-wall': '#f0f' };
  const game = await startFrozen(page, 'Snake', { seed: 1, mode: 'maze', edges: 'wrap', style });
  expect(await areaOf(game, MAGENTA)).toBe(0);
  await playUntil(game, 'state.walls.length > 0');
  await page.clock.runFor(20);
  expect(await areaOf(game, MAGENTA)).toBeGreaterThan(100);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('assault stands upright, counts waves, and stops under a thumb', async ({ page }) => {
    const game = await mountFrozen(page, 'StarWar', { seed: 1, mode: 'assault' });
    await game.button('Start').tap();
    await expect(game.part('stat').first()).toHaveText('Wave 01');
    await expect(game.part('banner')).toHaveText('WAVE 01');
    const { x, y, width, height } = await game.root.locator('canvas').boundingBox();
    expect(width / height).toBeCloseTo(0.75, 1);
    const touch = await touchScreen(page);
    await touch.down({ x: x + 0.8 * width, y: y + 0.95 * height });
    await expect.poll(async () => (await stateOf(game)).held.fire).toBe(true);
    await page.clock.runFor(600);
    const { ship, held } = await stateOf(game);
    expect(Math.abs(ship.x - 0.8 * 720)).toBeLessThan(10);
    expect(held).toEqual({ left: false, right: false, fire: true });
  });
});

test('arcade mode is not played before its art has loaded', async ({ page }) => {
  await page.goto('/');
  let letThrough;
  const arrival = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/*.js', (route) => arrival.then(() => route.continue()));
  await page.evaluate(() => {
    const style = { '--gamelets-star-war-shield': '#f0f' };
    harness.mount('StarWar', { mode: 'arcade', seed: 1, style }).handle.start();
  });
  const game = new Game(page, 0);
  const ticks = async () => (await game.call('getReplay')).ticks;
  const shieldShare = async () => (await pixelsOf(game.part('stage'))).shareOf(MAGENTA);

  await page.waitForTimeout(500);
  const isPlayedBlind = (await ticks()) > 0 && (await shieldShare()) === 0;
  expect(isPlayedBlind).toBe(false);

  letThrough();
  await expect(game.root).not.toHaveAttribute('data-status', 'loading');
  await game.call('start');
  await expect.poll(ticks).toBeGreaterThan(0);
  await expect.poll(shieldShare).toBeGreaterThan(0);
});
