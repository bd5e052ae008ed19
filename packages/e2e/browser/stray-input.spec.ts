import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { GAMES, actionCount, begin } from './games';

const TILES = [1, 0, 3, 4, 2, 6, 7, 5, 8];
const CORRIDOR = { level: '########\n#@ $  .#\n########', autoFocus: true };
const runOut = (game) => game.call('dispatch', ...Array(5000).fill({ type: 'tick' }));
const movesOf = async (game) => (await game.snapshot()).summary.score;

/** Taps that the page takes to be 150 ms apart, however long each of `waits` between them is. */
async function tapInTurn(page, point, waits) {
  const session = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  for (const wait of [...waits, undefined]) {
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [point],
      timestamp,
    });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp,
    });
    timestamp += 0.15;
    await wait?.();
  }
  await page.waitForTimeout(200);
}

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
    return !document.activeElement.dispatchEvent(event);
  }, text);
}

test('Escape closes a panel, then a peek, and only then quits', async ({ mount }) => {
  const game = await mount('SlidingPuzzle');
  await begin(game);
  await game.press('v', 'o');
  await expect(game.part('panel')).toBeFocused();
  await game.press('Escape');
  await expect(game.part('panel')).toHaveCount(0);
  await expect(game.part('picture')).toHaveCount(1);
  await game.press('Escape');
  await expect(game.part('picture')).toHaveCount(0);
  await game.expectStatus('playing');
  await game.press('Escape');
  await game.expectStatus('ready');
});

for (const [name, moves, quit] of [
  ['SlidingPuzzle', ['ArrowUp', 'ArrowDown', 'ArrowLeft'], 'Escape'],
  ['StarWar', ['ArrowLeft'], 'q'],
]) {
  test(`a stray ${quit} in ${name} loses nothing`, async ({ mount }) => {
    const game = await mount(name);
    await begin(game);
    await game.press(...moves);
    if (name === 'StarWar') await game.call('dispatch', { type: 'tick' });
    const { setup, log } = await game.call('getReplay');
    await game.press(quit);
    await expect(game.button(/^Continue/)).toBeVisible();
    expect(await game.events('onQuit')).toHaveLength(1);
    await game.press('Enter');
    await game.expectStatus('playing');
    expect(await game.call('getReplay')).toMatchObject({ setup, log });
  });
}

test('Play again takes Space only once the tapping has stopped', async ({ page, mount }) => {
  await page.clock.install();
  const game = await mount('StarWar', { lives: 1 });
  await begin(game);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await game.press('Space');
  await runOut(game);
  for (let tap = 0; tap < 4; tap++) {
    await page.clock.runFor(300);
    await game.press('Space');
    await game.expectStatus('lost');
  }
  await page.clock.runFor(700);
  await game.press('Space');
  await game.expectStatus('playing');
});

test("a double click on Start doesn't steer, and the next click does", async ({ page, mount }) => {
  const game = await mount('Snake', { ...GAMES[3].props, style: { height: 600 } });
  const { x, y } = await centreOf(game.button('Start'));
  await page.mouse.dblclick(x, y);
  await game.expectStatus('playing');
  expect(await actionCount(game)).toBe(0);
  await page.mouse.click(x, y);
  expect(await actionCount(game)).toBe(1);
});

test('a double click on Undo undoes twice', async ({ mount }) => {
  const game = await mount('Sokoban', CORRIDOR);
  await game.press('ArrowRight', 'ArrowRight');
  await game.button('Undo').dblclick();
  expect(await movesOf(game)).toBe(0);
});

test("a double click that wins doesn't press what comes up", async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', { tiles: [1, 2, 3, 4, 5, 6, 7, 0, 8] });
  await page.addStyleTag({
    content: `[data-part=overlay], [data-part=card] { animation: none !important; pointer-events: auto !important }
      [data-intent=playAgain] { position: fixed !important; inset: 0; max-width: none !important }`,
  });
  const { x, y } = await centreOf(game.root.locator('[data-tile="8"]'));
  await page.mouse.dblclick(x, y);
  await game.expectStatus('won');
  await page.mouse.click(x, y);
  await game.expectStatus('playing');
});

test('a paste into a paused level goes on from there, and can be undone', async ({
  page,
  mount,
}) => {
  const game = await mount('Sokoban', CORRIDOR);
  await game.press('ArrowRight', 'p');
  await expect.poll(() => paste(page, 'u')).toBe(true);
  expect(await game.snapshot()).toMatchObject({ status: 'paused', summary: { moves: 1 } });
  await game.press('Escape');
  await expect(game.part('notice')).toHaveCount(0);
  await game.expectStatus('paused');

  for (const [text, status] of [
    ['RR', 'playing'],
    ['RRR', 'won'],
  ]) {
    await paste(page, text);
    await game.expectStatus(status);
    expect(await movesOf(game)).toBe(1 + text.length);
    await game.press('Control+z');
    expect(await game.snapshot()).toMatchObject({ status: 'playing', summary: { moves: 1 } });
  }
  await game.press('u');
  expect(await movesOf(game)).toBe(0);
});

test.describe('by touch', () => {
  test.use(PHONE);

  for (const numbers of ['on', 'only']) {
    test(`neither half of a double tap that closes a peek slides a tile (numbers ${numbers})`, async ({
      page,
      mount,
    }) => {
      const game = await mount('SlidingPuzzle', { tiles: TILES, numbers, autoFocus: true });
      const point = await centreOf(game.root.locator('[data-tile="2"]'));
      const touch = await touchScreen(page);
      await game.press('v');
      await touch.taps([point, point], 100);
      await expect(game.root.locator('[data-tile="0"]')).toHaveCount(0);
      expect(await actionCount(game)).toBe(0);
      await page.waitForTimeout(500);
      await touch.taps([point], 0);
      await expect.poll(() => actionCount(game)).toBe(1);
    });
  }

  test("a double tap on Resume doesn't steer", async ({ page, mount }) => {
    const game = await mount('Snake', GAMES[3].props);
    await begin(game);
    await game.press('p');
    const point = await centreOf(game.part('card').getByRole('button', { name: 'Resume' }));
    await (await touchScreen(page)).taps([point, point], 100);
    await game.expectStatus('playing');
    expect(await actionCount(game)).toBe(0);
  });

  test("a double tap on Next level doesn't press the pad that comes back", async ({
    page,
    mount,
  }) => {
    const room = '#######\n#     #\n# @$. #\n#     #\n#######';
    const game = await mount('Sokoban', { collection: `${room}\n\n${room.replace('. ', ' .')}` });
    await game.call('dispatch', { type: 'move', direction: 'right' });
    await game.button('Next level').hover();
    const point = await centreOf(game.button('Next level'));
    await tapInTurn(page, point, [() => game.expectStatus('playing')]);
    expect(await actionCount(game)).toBe(0);
  });

  test("taps that began after a crash don't press the card that rises under them", async ({
    page,
    mount,
  }) => {
    const game = await mount('Snake', { mode: 'rush' });
    await begin(game);
    await runOut(game);
    await game.button('Watch replay').hover();
    const point = await centreOf(game.button('Watch replay'));
    await game.call('start');
    await page.waitForTimeout(700);
    await runOut(game);
    await tapInTurn(page, point, [() => game.button('Watch replay').hover()]);
    expect(await game.snapshot()).toMatchObject({ status: 'lost', showing: 'play' });
  });

  for (const [way, viewport] of Object.entries({
    upright: PHONE.viewport,
    'on its side': { width: 740, height: 360 },
  })) {
    test(`the board stays where it is at the moment of a crash, ${way}`, async ({
      page,
      mount,
    }) => {
      await page.setViewportSize(viewport);
      const game = await mount('Snake', { mode: 'rush' });
      await begin(game);
      await page.addStyleTag({ content: '[data-part=frame] { --_ending: 60s }' });
      const before = await game.part('board').boundingBox();
      await runOut(game);
      await game.expectStatus('lost');
      const after = await game.part('board').boundingBox();
      for (const [name, value] of Object.entries(before))
        expect(after[name]).toBeCloseTo(value, -0.5);
    });
  }

  test("a thumb that is still firing doesn't press Play again", async ({ page, mount }) => {
    const game = await mount('StarWar', { lives: 1 });
    await begin(game);
    const session = await page.context().newCDPSession(page);
    const start = Date.now();
    const tapAt = async (locator, ms) => {
      const timestamp = (start + ms) / 1000;
      await locator.waitFor();
      await locator.evaluate(() =>
        Promise.all(document.getAnimations().map((each) => each.finish())),
      );
      const touchPoints = [await centreOf(locator)];
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints,
        timestamp,
      });
      await session.send('Input.dispatchTouchEvent', {
        type: 'touchEnd',
        touchPoints: [],
        timestamp,
      });
    };
    await tapAt(game.part('pad').getByRole('button', { name: 'Fire' }), 0);
    await runOut(game);
    for (const ms of [400, 800]) await tapAt(game.button('Play again'), ms);
    expect(await game.events('onStart')).toHaveLength(1);
    await tapAt(game.button('Play again'), 1500);
    await game.expectStatus('playing');
  });
});
