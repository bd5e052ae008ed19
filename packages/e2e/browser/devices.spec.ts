import { expect, test } from './fixtures';
import { afterPolls, connectGamepad, DPAD, pressButton } from './gamepad';
import { GAMES, actionCount, begin, expectIdle, finish, watchCallbacks } from './games';

for (const recipe of GAMES) {
  const { name, props, key } = recipe;

  test(`${name} is played by gamepad, which is polled only in focus`, async ({ page, mount }) => {
    await watchCallbacks(page);
    const game = await mount(name, { ...props, autoFocus: true });
    await connectGamepad(page);
    await afterPolls(page);
    if (!recipe.winningKeys) await pressButton(page, 0);
    await pressButton(page, DPAD[key]);
    expect(await actionCount(game)).toBeGreaterThan(0);
    await pressButton(page, 9);
    await game.expectStatus('paused');
    await game.root.blur();
    await expectIdle(page);
  });

  test(`${name} is silent, with no sound code fetched, until sound is turned on`, async ({
    page,
    mount,
  }) => {
    const fetched = [];
    page.on(
      'request',
      (request) => /play-sounds/.test(request.url()) && fetched.push(request.url()),
    );
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = [];
      OscillatorNode.prototype.start = function (when) {
        notes.push(this.context);
        start.call(this, when);
      };
    });
    const noteCount = () => page.evaluate(() => notes.length);
    const game = await mount(name, props);
    await finish(game, recipe);
    expect([fetched, await noteCount()]).toEqual([[], 0]);

    await game.button('Sound').click();
    await expect(async () => {
      await game.call('restart');
      await finish(game, recipe);
      expect(await noteCount()).toBeGreaterThan(0);
    }).toPass();
    await game.button('Sound').click();
    await expect.poll(() => page.evaluate(() => notes[0].state)).toBe('closed');
  });
}

test('after a click on a button, Space goes to the game', async ({ mount }) => {
  const game = await mount('StarWar');
  await begin(game);
  await game.button('Sound').click();
  await game.press('Space');
  await expect(game.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  expect(await actionCount(game)).toBe(2);
});

test('a gamepad with no standard mapping neither steers nor commands', async ({ page, mount }) => {
  const game = await mount('Sokoban', { ...GAMES[0].props, autoFocus: true });
  await connectGamepad(page);
  await afterPolls(page);
  await afterPolls(page, () => {
    const buttons = pad.buttons.map((_, index) => ({ pressed: index === 9 }));
    const getOthers = navigator.getGamepads;
    navigator.getGamepads = () => [...getOthers(), { mapping: '', axes: [1, 0], buttons }];
  });
  expect(await game.snapshot()).toMatchObject({ status: 'playing', summary: { moves: 0 } });
});

test('a gamepad that is still firing as the game ends begins no other', async ({ page, mount }) => {
  const game = await mount('StarWar', { lives: 1, autoFocus: true });
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => now;
  });
  await connectGamepad(page);
  await afterPolls(page);
  await pressButton(page, 0);
  await pressButton(page, 0);
  await game.call('dispatch', ...Array(5000).fill({ type: 'tick' }));
  await pressButton(page, 0);
  await game.expectStatus('lost');
  await page.evaluate(() => (now += 700));
  await pressButton(page, 0);
  await game.expectStatus('playing');
});

test('a permissions policy that refuses gamepads leaves the game and the page playing', async ({
  page,
  mount,
}) => {
  await page.route('/', async (route) => {
    const response = await route.fetch();
    const headers = { ...response.headers(), 'Permissions-Policy': 'gamepad=()' };
    await route.fulfill({ response, headers });
  });
  const game = await mount('Snake', { ...GAMES[3].props, autoFocus: true });
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/policy/);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await page.waitForLoadState('networkidle');
  await begin(game);
  expect(await game.events('onError')).toEqual([]);
});

for (const [device, userAgent, isOffered] of [
  ['an iPad', 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15', false],
  ['a large Android tablet', 'Mozilla/5.0 (X11; Linux x86_64) Chrome/150.0.0.0', true],
]) {
  test.describe(`${device}, which calls itself a desktop`, () => {
    test.use({ userAgent, hasTouch: true });

    test('has full screen and a desynchronized canvas only where they work', async ({
      page,
      mount,
    }) => {
      await page.addInitScript(() =>
        Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 }),
      );
      const game = await mount('Snake');
      await expect(game.root.locator('canvas')).toHaveAttribute('width');
      await expect(game.button('Full screen')).toHaveCount(Number(isOffered));
      const { desynchronized } = await game.root
        .locator('canvas')
        .evaluate((canvas) => canvas.getContext('2d').getContextAttributes());
      expect(desynchronized).toBe(!isOffered);
    });
  });
}

test('in an iframe that follows its content, a game grows to its own height', async ({ page }) => {
  await page.goto('/');
  await page.setContent('<iframe width="400" src="/"></iframe>');
  const frame = page.frames()[1];
  await frame.evaluate(() => {
    document.body.style.margin = '0';
    harness.mount('Sokoban');
    new ResizeObserver(() => (frameElement.height = document.body.offsetHeight)).observe(
      document.body,
    );
  });
  await expect.poll(() => frame.evaluate(() => innerHeight)).toBeGreaterThan(450);
  await expect(frame.locator('[data-part=frame]')).not.toHaveAttribute('data-fit');
});
