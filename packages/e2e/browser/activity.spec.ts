import { expect, Game, test } from './fixtures';
import { pixelsOf } from './pixels';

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
    const greenShare = async () => (await pixelsOf(game.part('board'))).shareOf([0, 255, 0]);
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
