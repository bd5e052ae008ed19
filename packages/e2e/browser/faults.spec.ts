// Faults of 0.1.0 that only a browser shows. The others are in packages/react/test/faults.test.tsx.
import { expect, Game, test } from './fixtures';

const corridor = (length) =>
  ['#'.repeat(length + 4), `#@${' '.repeat(length - 1)}$.#`, '#'.repeat(length + 4)].join('\n');
const GREEN_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><path d="M0 0h90v90H0z" fill="#0f0"/></svg>';

/** Mounts a game inside `<Activity>`, under a text field of the page's. */
async function mountInActivity(page, name, props) {
  await page.goto('/');
  await page.evaluate(
    ([name, props]) => {
      const { createElement: h, Activity, StrictMode } = harness.React;
      const root = harness.ReactClient.createRoot(document.querySelector('main'));
      // React empties a ref while its tree is hidden.
      const mounted = { handle: null };
      const ref = (handle) => void (mounted.handle = handle ?? mounted.handle);
      harness.games.push(mounted);
      window.setActivity = (mode) => {
        const game = h(Activity, { mode }, h(harness.gamelets[name], { ...props, ref }));
        const field = h('input', { 'aria-label': 'Search' });
        harness.ReactDOM.flushSync(() => root.render(h(StrictMode, null, field, game)));
      };
      setActivity('visible');
    },
    [name, props],
  );
  const game = new Game(page, 0);
  await game.expectStatus('playing');
  return game;
}

async function hideAndShow(game, whileHidden = async () => {}) {
  await game.page.evaluate(() => setActivity('hidden'));
  await expect(game.root).toBeHidden();
  await whileHidden();
  await game.page.evaluate(() => setActivity('visible'));
  await expect(game.root).toBeVisible();
  // What must not happen would come from an effect, after a file or a module had been read.
  await game.page.waitForTimeout(500);
}

async function chooseFile(game, button, name, mimeType, text) {
  await game.button('Options').click();
  const chooser = game.page.waitForEvent('filechooser');
  await game.button(button).click();
  await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(text) });
}

/** How much of an element's picture has exactly this colour, from 0 to 1. */
async function shareOf(locator, color) {
  return locator.page().evaluate(
    async ([base64, color]) => {
      const image = new Image();
      image.src = `data:image/png;base64,${base64}`;
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (color.every((value, channel) => data[at + channel] === value)) count++;
      }
      return count / (image.width * image.height);
    },
    [(await locator.screenshot()).toString('base64'), color],
  );
}

test.describe('hiding and showing with Activity', () => {
  test('keeps the level and its moves', async ({ page }) => {
    const game = await mountInActivity(page, 'Sokoban', { defaultLevelIndex: 1 });
    await game.button('Levels').click();
    await game.root.getByRole('button', { name: /^Level 4\b/ }).click();
    await expect(game.part('display')).toContainText('Level 4');
    await game.call('focus');
    await game.press('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
    const { state } = await game.snapshot();
    expect(state.moves).toBeGreaterThan(0);

    await hideAndShow(game);
    expect((await game.snapshot()).state).toEqual(state);
    await expect(game.part('display')).toContainText('Level 4');
  });

  test('keeps the opened file', async ({ page }) => {
    const game = await mountInActivity(page, 'Sokoban', { allowFiles: true, storageKey: 'kept' });
    await chooseFile(game, 'Open a level file', 'long.xsb', 'text/plain', corridor(9));
    await expect.poll(async () => (await game.snapshot()).state.columns).toBe(13);
    await game.expectStatus('playing');
    await game.call('dispatch', { type: 'move', direction: 'right' });

    await hideAndShow(game);
    expect((await game.snapshot()).state).toMatchObject({ columns: 13, moves: 1 });
  });

  test('keeps the photo', async ({ page }) => {
    const game = await mountInActivity(page, 'SlidingPuzzle', { seed: 1, allowFiles: true });
    const greenShare = () => shareOf(game.part('board'), [0, 255, 0]);
    await chooseFile(game, 'Use your own photo', 'me.svg', 'image/svg+xml', GREEN_PICTURE);
    await expect.poll(greenShare).toBeGreaterThan(0.2);

    await hideAndShow(game);
    await expect.poll(greenShare).toBeGreaterThan(0.2);
  });

  test('leaves focus where the player put it', async ({ page }) => {
    const game = await mountInActivity(page, 'Sokoban', { autoFocus: true });
    await expect(game.root).toBeFocused();
    const field = page.getByLabel('Search');
    await hideAndShow(game, () => field.focus());
    await expect(field).toBeFocused();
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
  const shieldShare = () => shareOf(game.part('stage'), [255, 0, 255]);

  await page.waitForTimeout(500);
  const isPlayedBlind = (await ticks()) > 0 && (await shieldShare()) === 0;
  expect(isPlayedBlind).toBe(false);

  letThrough();
  await expect(game.root).not.toHaveAttribute('data-status', 'loading');
  await game.call('start');
  await expect.poll(ticks).toBeGreaterThan(0);
  await expect.poll(shieldShare).toBeGreaterThan(0);
});
