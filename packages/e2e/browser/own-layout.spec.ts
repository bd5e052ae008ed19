import { loadAxe, violationsIn } from './axe';
import { centreOf, expect, Game, PHONE, test, touchScreen } from './fixtures';
import { afterPolls, connectGamepad, DPAD, pressButton } from './gamepad';
import { actionCount, GAMES } from './games';

async function mountInLayout(page, name, props) {
  if (page.url() === 'about:blank') await page.goto('/');
  await page.evaluate(
    ([name, props]) => void harness.mount(name, { ...props, children: harness.layout }),
    [name, props],
  );
  const game = new Game(page, 0);
  await expect(game.root).not.toHaveAttribute('data-status', 'loading');
  return game;
}

async function begin(game) {
  await game.part('play-area').focus();
  if ((await game.root.getAttribute('data-status')) === 'ready') await game.press('Enter');
  await game.expectStatus('playing');
}

for (const { name, props, key, winningKeys } of GAMES) {
  test(`${name} plays by keys in a host's layout, and passes axe`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', colorScheme: 'dark' });
    const game = await mountInLayout(page, name, props);
    await loadAxe(page);
    await expect(page.getByRole('application')).toHaveAttribute('data-part', 'play-area');
    await begin(game);
    await game.press(key);
    expect(await actionCount(game)).toBeGreaterThan(0);
    expect(await violationsIn(page, '.gamelets')).toEqual([]);

    await page.locator('#own-pause').click();
    await game.expectStatus('paused');
    await expect(page.locator('#own-pause')).toHaveText('Resume');
    await expect(game.part('play-area')).toBeFocused();
    expect(await violationsIn(page, '.gamelets')).toEqual([]);
    await game.press('Enter');
    await game.expectStatus('playing');

    // Focus on the host's own elements is the game's, and a text field keeps its keys.
    await page.getByLabel('Your name').click();
    await game.press('p');
    await expect(page.getByLabel('Your name')).toHaveValue('p');
    await page.locator('h1').click();
    await game.expectStatus('playing');
    await expect(game.part('play-area')).toBeFocused();

    if (winningKeys) await game.press(...winningKeys.slice(1));
    else await game.call('dispatch', ...Array(4000).fill({ type: 'tick' }));
    await page.locator('#own-watch').click();
    await expect(page.locator('#own-score')).toContainText('replay');
    await expect(game.part('play-area').locator('[data-part=playback]')).toBeVisible();
    expect(await violationsIn(page, '.gamelets')).toEqual([]);
    await game.press('Escape');
    await expect(page.locator('#own-score')).toContainText('play ');
    expect(await game.events('onError')).toEqual([]);
  });

  test(`${name} plays by gamepad in a host's layout`, async ({ page }) => {
    const game = await mountInLayout(page, name, { ...props, autoFocus: true });
    await expect(game.part('play-area')).toBeFocused();
    await connectGamepad(page);
    await afterPolls(page);
    if (!winningKeys) await pressButton(page, 0);
    await pressButton(page, DPAD[key]);
    expect(await actionCount(game)).toBeGreaterThan(0);
  });

  test(`${name} hydrates in a host's layout`, async ({ page }) => {
    await page.goto('/');
    const html = await page.evaluate(
      async ([name, props]) => {
        const { renderToString } = (await harness.loadServer()).default;
        const { React, ReactClient, gamelets, layout } = harness;
        const game = React.createElement(gamelets[name], props, layout);
        const element = React.createElement(React.StrictMode, null, game);
        const main = document.querySelector('main');
        const html = (main.innerHTML = renderToString(element));
        ReactClient.hydrateRoot(main, element);
        return html;
      },
      [name, props],
    );
    expect(html).toContain('Our arcade');
    const game = new Game(page, 0);
    await expect(async () => {
      await begin(game);
      await page.locator('#own-pause').click({ timeout: 1000 });
      await game.expectStatus('paused', 1000);
    }).toPass();
  });

  test.describe('on a phone', () => {
    test.use({ ...PHONE, viewport: { width: 375, height: 900 } });
    test(`${name} plays by the pad and by touch in a host's layout`, async ({ page }) => {
      const game = await mountInLayout(page, name, props);
      if (!winningKeys) await game.button('Start').tap();
      await game.part('pad').getByLabel(key.replace('Arrow', '')).tap();
      const afterPad = await actionCount(game);
      expect(afterPad).toBeGreaterThan(0);
      const [dx, dy] = name === 'Snake' ? [0, 80] : name === 'Sokoban' ? [80, 0] : [-80, 0];
      await (await touchScreen(page)).swipe(await centreOf(game.part('board')), dx, dy);
      await expect.poll(() => actionCount(game)).toBeGreaterThan(afterPad);
    });
  });
}

test("the root draws nothing, and the host's elements keep the host's styles", async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/');
  await page.addStyleTag({
    content: `@layer page { .own-board { border-radius: 3px } }
      button { background: rgb(1, 2, 3); font: 31px serif } b { color: rgb(4, 5, 6) }`,
  });
  const game = await mountInLayout(page, 'Snake', { className: 'ours' });
  await expect(game.root).toHaveCSS('display', 'block');
  await expect(page.locator('#own-pause')).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.locator('#own-pause')).toHaveCSS('font-size', '31px');
  await expect(page.locator('#own-score')).toHaveCSS('color', 'rgb(4, 5, 6)');
  await expect(page.getByLabel('Your name')).toHaveCSS('color-scheme', 'normal');
  await expect(game.part('play-area')).toHaveCSS('border-radius', '3px');
  await expect(page.locator('#our-sound')).toHaveCSS('font-size', '14px');
});

test('a button that its own click disables gives the keys back to the board', async ({ page }) => {
  const game = await mountInLayout(page, 'Sokoban', GAMES[0].props);
  await begin(game);
  await game.press('ArrowRight');
  await page.locator('#own-undo').focus();
  await game.press('Enter');
  await expect(page.locator('#own-undo')).toBeDisabled();
  await expect(game.part('play-area')).toBeFocused();
});

test('a layout with no Board is an invalid option', async ({ page, mount }) => {
  await page.goto('/');
  const game = await mount('Snake', { children: 'No board here' });
  expect(await game.events('onError')).toEqual([
    { code: 'invalid-option', message: expect.stringContaining('<Board />') },
  ]);
});
