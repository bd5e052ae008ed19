import { expect, test } from './fixtures';
import {
  GAMES,
  REAL_TIME,
  begin,
  callbacksDuring,
  expectIdle,
  finish,
  makePageTall,
  watchCallbacks,
} from './games';

const INTERRUPTIONS = {
  'loses focus': (game) => game.root.blur(),
  'scrolls out of view': (game) => game.page.evaluate(() => scrollTo(0, 2000)),
  // A headless tab is always visible, so this one is acted out.
  'has its tab hidden': (game) =>
    game.page.evaluate(() => {
      Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
      document.dispatchEvent(new Event('visibilitychange'));
    }),
};

for (const { name, props, key } of REAL_TIME) {
  for (const [reason, interrupt] of Object.entries(INTERRUPTIONS)) {
    test(`${name} pauses and lets go when it ${reason}`, async ({ page, mount }) => {
      const game = await mount(name, { ...props, paused: false });
      await makePageTall(page);
      await begin(game);
      await page.keyboard.down(key);
      await interrupt(game);
      await game.expectStatus('paused');
      expect(await game.events('onPausedChange')).toEqual([true]);
      expect(Object.values((await game.snapshot()).state.held ?? {})).not.toContain(true);
    });
  }
}

for (const recipe of GAMES) {
  const { name, props, key } = recipe;

  test(`${name} runs nothing while idle, and leaves nothing behind`, async ({ page, mount }) => {
    await watchCallbacks(page);
    const game = await mount(name, props);
    await makePageTall(page);
    await expectIdle(page);
    await finish(game, recipe);
    await expectIdle(page);

    await game.press('Enter', key);
    if (name !== 'Sokoban') expect(await callbacksDuring(page, 1100)).toBeGreaterThan(0);
    await game.press('p');
    await game.expectStatus('paused');
    await expectIdle(page);
    await game.press('p');
    await page.evaluate(() => scrollTo(0, 2000));
    await expectIdle(page);

    await game.call('resume');
    const remains = () =>
      page.evaluate(() => [...activity.listeners, ...activity.observers].length);
    expect(await remains()).toBeGreaterThan(0);
    await game.unmount();
    expect(await callbacksDuring(page, 1100)).toBe(0);
    expect(await remains()).toBe(0);
  });

  test(`${name} is unmoved by StrictMode and a parent that renders every frame`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, props);
    await page.evaluate((props) => {
      const render = () => {
        harness.games[0].render({ ...structuredClone(props), messages: {}, keys: {} });
        requestAnimationFrame(render);
      };
      render();
    }, props);
    await begin(game);
    if (!recipe.winningKeys)
      await expect.poll(async () => (await game.call('getReplay')).ticks).toBeGreaterThan(1);
    await finish(game, recipe);
    expect(await game.events('onStart')).toHaveLength(1);
    expect(await game.events('onEnd')).toHaveLength(1);
    expect(await game.events('onScoreChange')).toEqual(recipe.winningKeys ? [1, 2, 3] : []);
  });

  test(`${name} hydrates without a warning or a shift, under a strict CSP`, async ({ page }) => {
    await page.goto('/');
    const html = await page.evaluate(async (name) => {
      const { renderToString } = (await harness.loadServer()).default;
      return renderToString(
        harness.React.createElement(harness.gamelets[name], { storageKey: 'kept' }),
      );
    }, name);
    await page.route('/?csp', async (route) => {
      const response = await route.fetch();
      await route.fulfill({
        response,
        body: (await response.text()).replace('<main>', () => `<main>${html}`),
      });
    });
    await page.setViewportSize({ width: 500, height: 1000 });
    await page.goto('/?csp');
    const boxes = () =>
      Promise.all(
        ['frame', 'stage'].map((part) => page.locator(`[data-part=${part}]`).boundingBox()),
      );
    const before = await boxes();
    await page.evaluate((name) => {
      const element = harness.React.createElement(harness.gamelets[name], { storageKey: 'kept' });
      harness.ReactClient.hydrateRoot(document.querySelector('main'), element);
    }, name);
    const root = page.locator('.gamelets');
    await expect(root).not.toHaveAttribute('data-status', 'loading');
    expect(await boxes()).toEqual(before);
    await root.press('Enter');
    await expect(root).toHaveAttribute('data-status', 'playing');
  });
}

for (const { name, props } of REAL_TIME) {
  test(`${name} makes no React commit as it ticks`, async ({ page, mount }) => {
    const game = await mount(name, props);
    await begin(game);
    const counts = () =>
      page.evaluate(() => [harness.games[0].commits, harness.games[0].handle.getReplay().ticks]);
    await page.waitForTimeout(1500);
    const [commits, ticks] = await counts();
    await expect.poll(async () => (await counts())[1]).toBeGreaterThan(ticks + 2);
    expect((await counts())[0]).toBe(commits);
  });
}

test.describe('without the stylesheet', () => {
  test.use({ allowedNoise: /stylesheet is missing/ });
  test('there is one warning, however many games', async ({ page, mount }) => {
    const warnings = [];
    page.on('console', (message) => message.type() === 'warning' && warnings.push(message.text()));
    await page.goto('/unstyled');
    for (const { name } of GAMES) await mount(name);
    expect(warnings).toEqual([expect.stringContaining("import '@gamelets/react/styles.css'")]);
  });
});
