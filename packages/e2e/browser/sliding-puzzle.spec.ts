import { centreOf, engage, expect, test } from './fixtures';
import { colorAt } from './screen-color';

const GAP_FIRST = { tiles: [0, 1, 2, 4, 5, 3, 7, 8, 6] };
const tile = (game, number) => game.root.locator(`[data-tile="${number}"]`);
const tilesOf = async (game) => (await game.snapshot()).state.tiles;

/** Three times as wide as high: green in the middle, red at the sides. */
const WIDE_PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="300" height="100"><path d="M0 0h300v100H0z" fill="#f00"/><path d="M100 0h100v100H100z" fill="#0f0"/></svg>';

test('L, M and H choose a size, and Esc quits to the start screen', async ({ mount }) => {
  const game = await mount('SlidingPuzzle', { autoFocus: true });
  for (const [key, count] of [
    ['Enter', 8],
    ['l', 8],
    ['m', 15],
    ['h', 24],
  ]) {
    await game.expectStatus('ready');
    await game.press(key);
    await expect(game.part('tile')).toHaveCount(count);
    await game.press('Escape');
  }
  expect(await game.events('onQuit')).toHaveLength(4);
});

test('keys play it to the win, where the missing tile appears, and again', async ({ mount }) => {
  const game = await mount('SlidingPuzzle', { ...GAP_FIRST, autoFocus: true });
  for (const keys of [
    ['ArrowLeft', 'ArrowLeft', 'w', 'z', 'y', 'w'],
    ['Shift+ArrowLeft', 'Shift+ArrowUp'],
  ]) {
    await expect(tile(game, 0)).toHaveCount(0);
    await game.press(...keys);
    await expect(game.part('title')).toHaveText('Solved!');
    await expect(tile(game, 0)).toBeVisible();
    await expect(game.part('display')).toContainText('Best 4');
    await game.press('Enter');
  }
  expect(await game.events('onEnd')).toMatchObject([{ moves: 4 }, { moves: 4 }]);
});

test('a click or a drag slides a whole line, as one undo step', async ({ page, mount }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await mount('SlidingPuzzle', GAP_FIRST);
  await tile(game, 5).click();
  expect(await tilesOf(game)).toEqual(GAP_FIRST.tiles);
  await tile(game, 2).click();
  expect((await tilesOf(game)).slice(0, 3)).toEqual([1, 2, 0]);
  await game.press('z');
  expect(await tilesOf(game)).toEqual(GAP_FIRST.tiles);

  const { x, y } = await centreOf(tile(game, 7));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 120, { steps: 6 });
  await page.mouse.up();
  expect(await tilesOf(game)).toEqual([4, 1, 2, 7, 5, 3, 0, 8, 6]);
});

test('the timer waits for the first move and stops in a pause', async ({ page, mount }) => {
  await page.clock.install();
  const game = await mount('SlidingPuzzle', { ...GAP_FIRST, autoFocus: true });
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.press('ArrowLeft');
  await page.clock.runFor(61_500);
  await game.press('p');
  await page.clock.runFor(30_000);
  await expect(game.part('display')).toContainText('Time 1:01');
});

test('the options give any shape, and numbers on, off or alone', async ({ mount }) => {
  const game = await mount('SlidingPuzzle');
  await game.button('Options').click();
  await game.part('panel').getByLabel('Rows').selectOption('2');
  await game.root.getByLabel('Columns').selectOption('7');
  await game.root.getByLabel('Numbers').selectOption('Off');
  await game.button('Close').click();
  await game.button('2×7').click();
  await expect(game.part('tile')).toHaveCount(13);
  await expect(game.root.locator('text')).toHaveCount(0);
  await game.render({ numbers: 'only' });
  await expect(game.part('tile-number')).toHaveCount(13);
});

test('a look at the finished picture costs no move', async ({ mount }) => {
  const game = await mount('SlidingPuzzle', { ...GAP_FIRST, autoFocus: true });
  await game.press('v');
  await expect(game.part('picture')).toBeVisible();
  expect(await tilesOf(game)).toEqual(GAP_FIRST.tiles);
  await game.press('ArrowLeft', 'z');
  await expect(game.part('picture')).toHaveCount(0);
});

test('a wide picture is cropped, not stretched', async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', {
    ...GAP_FIRST,
    image: `data:image/svg+xml,${encodeURIComponent(WIDE_PICTURE)}`,
  });
  for (const number of [1, 3]) {
    await expect
      .poll(async () => colorAt(page, await centreOf(tile(game, number))))
      .toEqual([0, 255, 0]);
  }
});

test('a picture that fails falls back to numbers, and reaches onError', async ({ mount }) => {
  const game = await mount('SlidingPuzzle', {
    ...GAP_FIRST,
    image: 'data:image/png,broken',
    numbers: 'off',
  });
  await expect(game.part('tile-number')).toHaveCount(8);
  expect(await game.events('onError')).toMatchObject([{ code: 'load-failed' }]);
});

test("a player's photo is used, and is sent nowhere", async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', { ...GAP_FIRST, allowFiles: true });
  // The game's own code arrives first, so that any later request is the photo's doing.
  const prefetched = page.waitForResponse(/solver\.worker/);
  await engage(game);
  await game.button('Options').click();
  await Promise.all([prefetched, game.button('Fox').waitFor()]);
  const chooser = page.waitForEvent('filechooser');
  await game.button('Use your own photo').click();
  const sent = [];
  page.on('request', (request) => request.url().startsWith('blob:') || sent.push(request.url()));
  await (
    await chooser
  ).setFiles({ name: 'me.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(WIDE_PICTURE) });
  await expect.poll(async () => colorAt(page, await centreOf(tile(game, 1)))).toEqual([0, 255, 0]);
  expect(sent).toEqual([]);
});
