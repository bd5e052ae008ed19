import { expect, mountGame, test } from './fixtures';
import { GAMES, actionCount, begin, finish } from './games';

for (const recipe of GAMES) {
  const { name, props, key } = recipe;
  const kept = { ...props, storageKey: 'kept' };

  test(`${name} keeps its best score and the game in progress over a reload`, async ({
    page,
    mount,
  }) => {
    const first = await mount(name, kept);
    await finish(first, recipe);
    const [{ score }] = await first.events('onEnd');
    await first.press('Enter', key);
    const { log } = await first.call('getReplay');
    expect(log).not.toEqual([]);

    await page.reload();
    const second = await mount(name, kept);
    await second.expectStatus('paused');
    await expect(second.part('display')).toContainText(`Best ${score}`);
    expect((await second.call('getReplay')).log).toEqual(log);
    await second.button('Resume').click();
    expect(await second.snapshot()).toMatchObject({
      status: 'playing',
      canUndo: !!recipe.winningKeys,
    });
  });

  test(`${name} offers to watch the game just played`, async ({ page, mount }) => {
    const game = await mount(name, props);
    await finish(game, recipe);
    const ended = await game.snapshot();
    await game.button('Watch replay').click();
    await expect(game.root).toHaveAttribute('data-mode', 'replay');
    await game.part('seek').press('End');
    expect((await game.snapshot()).state).toEqual(ended.state);
    await game.part('seek').press('Home');
    const first = await game.snapshot();
    expect(first).toMatchObject({ status: 'paused', summary: { score: 0 } });

    await game.root.getByLabel('Speed').selectOption('8');
    await game.button('Play').click();
    await game.expectStatus(ended.status);
    expect((await game.snapshot()).state).toEqual(ended.state);
    await game.button('Close replay').click();
    await expect(game.button('Play again')).toBeVisible();
    expect(await game.events('onEnd')).toHaveLength(1);

    const replay = await page.evaluate(() =>
      harness.core.encodeReplay(harness.games[0].handle.getReplay()),
    );
    await game.unmount();
    await page.reload();
    const viewer = await mount(name, { replay, storageKey: 'viewer' });
    await viewer.part('seek').press('End');
    expect((await viewer.snapshot()).state).toEqual(ended.state);
    expect(await page.evaluate(() => [localStorage.length, harness.games[0].events])).toEqual([
      0,
      [],
    ]);
  });
}

test.describe('when code cannot be fetched', () => {
  test.use({ allowedNoise: /ERR_FAILED/ });
  test('onError hears of it, and play goes on', async ({ page, mount }) => {
    await page.route(/session|solving|advi/, (route) => route.abort());
    const [, recipe] = GAMES;
    const game = await mount(recipe.name, { ...recipe.props, storageKey: 'kept' });
    await begin(game);
    await game.press('h');
    await expect
      .poll(() => game.events('onError'))
      .toMatchObject([{ code: 'load-failed' }, { code: 'load-failed' }]);
    await finish(game, recipe);
  });
});

const KEPT = { storageKey: 'kept' };
const ROOM = { ...KEPT, level: '#######\n#  @  #\n#  $. #\n#######' };
const TO_AND_FRO = ['ArrowLeft', 'ArrowRight'];

async function walk(game, moves: number) {
  await game.root.focus();
  await game.call('resume');
  for (let made = 0; made < moves; made++) await game.press(TO_AND_FRO[made % 2]);
}

async function reload(game, name: string, props: object) {
  await game.page.reload();
  return mountGame(game.page, name, props);
}

test('a tab that was left takes up what another tab played', async ({ context, mount }) => {
  const first = await mount('Sokoban', ROOM);
  await walk(first, 2);
  const second = await mountGame(await context.newPage(), 'Sokoban', ROOM);
  await walk(second, 4);
  await first.page.bringToFront();
  await expect.poll(() => actionCount(first)).toBe(6);
  await first.call('resume');
  expect(await actionCount(await reload(first, 'Sokoban', ROOM))).toBe(6);
});

test('so does a page that comes back from the back/forward cache', async ({ context, mount }) => {
  const first = await mount('Sokoban', ROOM);
  const transition = (type) =>
    first.page.evaluate((type) => {
      dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    }, type);
  await walk(first, 2);
  // Playwright turns the cache off, so the page is sent the events that it would get.
  await transition('pagehide');
  await walk(await mountGame(await context.newPage(), 'Sokoban', ROOM), 4);
  await expect
    .poll(() => first.page.evaluate(() => localStorage.kept))
    .toBe(await context.pages()[1].evaluate(() => localStorage.kept));
  expect(await actionCount(first)).toBe(2);
  await transition('pageshow');
  expect(await actionCount(await reload(first, 'Sokoban', ROOM))).toBe(6);
});

test("a long game's last moves are there after a reload", async ({ page, mount }) => {
  const game = await mount('Sokoban', ROOM);
  await page.evaluate(() => {
    for (let made = 0; made < 1000; made++)
      harness.games[0].handle.dispatch({ type: 'move', direction: made % 2 ? 'right' : 'left' });
    // Only leaving the page can save what follows.
    window.setTimeout = () => 0;
  });
  await walk(game, 3);
  expect(await actionCount(await reload(game, 'Sokoban', ROOM))).toBe(1003);
});

test('a game that was quit, and the choices made since, come back', async ({ mount }) => {
  const props = { ...KEPT, modes: ['classic', 'rush'] };
  const first = await mount('Snake', props);
  await begin(first);
  await first.call('dispatch', { type: 'tick' });
  await first.press('q');
  await first.button('Options').click();
  await first.part('panel').getByLabel('Edges').selectOption('Walls');
  const second = await reload(first, 'Snake', props);
  expect((await second.snapshot()).state.edges).toBe('walls');
  await second.button(/^Continue/).click();
  const { setup, ticks } = await second.call('getReplay');
  expect([setup.edges, ticks > 0]).toEqual(['wrap', true]);
});

test('a user who logs in finds their own level, and the guest keeps theirs', async ({
  page,
  mount,
}) => {
  const game = await mount('Sokoban');
  const logIn = (user) =>
    page.evaluate((user) => {
      const getItem = async () => sessionStorage.getItem(user);
      const setItem = async (_, text) => sessionStorage.setItem(user, text);
      const collection = ['#@ $.#', '#@  $.#']
        .map((row) => {
          const wall = '#'.repeat(row.length);
          return [wall, row, wall].join('\n');
        })
        .join('\n\n');
      harness.games[0].render({
        collection,
        storageKey: 'kept',
        storage: { owner: user, getItem, setItem },
      });
    }, user);
  const found = async () => {
    const { status, state } = await game.snapshot();
    return [status, state.columns, state.moves];
  };
  await logIn('guest');
  await expect.poll(found).toEqual(['playing', 6, 0]);
  await game.root.focus();
  await game.press('ArrowRight', 'ArrowRight');
  await game.button('Next level').click();
  await expect.poll(found).toEqual(['playing', 7, 0]);
  await game.press('ArrowRight');
  await logIn('ada');
  await expect.poll(found).toEqual(['playing', 6, 0]);
  await logIn('guest');
  await expect.poll(found).toEqual(['paused', 7, 1]);
});

test('two puzzles that share a key stay as they are, and both survive a reload', async ({
  page,
  mount,
}) => {
  const props = { ...KEPT, size: 3, seed: 1 };
  const games = [await mount('SlidingPuzzle', props), await mount('SlidingPuzzle', props)];
  const slide = (game, ...directions) =>
    Promise.all(directions.map((direction) => game.call('dispatch', { type: 'move', direction })));
  await slide(games[0], 'up', 'down', 'up', 'down', 'up');
  await slide(games[1], 'left', 'right');
  const positions = () => Promise.all(games.map(async (game) => (await game.snapshot()).state));
  const [longer, shorter] = await positions();
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  expect(await positions()).toEqual([longer, shorter]);

  const game = await reload(games[0], 'SlidingPuzzle', props);
  expect((await game.snapshot()).state).toEqual(longer);
  await game.button('Open the other game').click();
  expect((await game.snapshot()).state).toEqual(shorter);
});

test('a stray New shuffle is undone by a key, and the game is saved again', async ({ mount }) => {
  const props = { ...KEPT, size: 4 };
  const game = await mount('SlidingPuzzle', props);
  await begin(game);
  await game.press('ArrowUp', 'ArrowDown', 'ArrowUp');
  const { state } = await game.snapshot();
  await game.press('o');
  await game.button('New shuffle').click();
  await expect(game.part('notice')).toContainText('Your last game was replaced.');
  await game.press('u');
  expect((await (await reload(game, 'SlidingPuzzle', props)).snapshot()).state).toEqual(state);
});

test('a failed save says so, and Try again mends it', async ({ page, mount }) => {
  const game = await mount('Sokoban', ROOM);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage[size] = 'x'.repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await walk(game, 2);
  await expect(game.part('notice')).toContainText('Your game couldn’t be saved.');
  await page.evaluate(() => localStorage.clear());
  await game.button('Try again').click();
  await expect(game.part('notice')).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.kept)).toContain('G1.');
});

test.describe("the puzzle's look", () => {
  const props = { ...KEPT, seed: 1, allowFiles: true };
  const photoOf = (game) => game.root.locator('image[href^="blob:"]').first();

  /** Picks a PNG of that side, of which the top `noisyShare` is noise. */
  async function pickPhoto(game, side: number, noisyShare: number) {
    const base64 = await game.page.evaluate(
      ([side, noisyShare]) => {
        const canvas = Object.assign(document.createElement('canvas'), {
          width: side,
          height: side,
        });
        const pixels = new ImageData(side, side);
        const words = new Uint32Array(pixels.data.buffer).fill(0xff00ff00);
        for (let at = 0; at < words.length * noisyShare; at++)
          words[at] = 0xff000000 | (Math.random() * 2 ** 24);
        canvas.getContext('2d').putImageData(pixels, 0, 0);
        return canvas.toDataURL().split(',')[1];
      },
      [side, noisyShare],
    );
    await game.button('Options').click();
    const chooser = game.page.waitForEvent('filechooser');
    await game.button('Use your own photo').click();
    const buffer = Buffer.from(base64, 'base64');
    await (await chooser).setFiles({ name: 'me.png', mimeType: 'image/png', buffer });
    return buffer.length;
  }

  test("keeps the numbers that were chosen, until the host's change", async ({ mount }) => {
    async function numbersOf(game) {
      await game.button('Options').click();
      return game.root.getByLabel('Numbers');
    }
    const first = await mount('SlidingPuzzle', props);
    await (await numbersOf(first)).selectOption({ label: 'Off' });
    const second = await reload(first, 'SlidingPuzzle', props);
    const numbers = await numbersOf(second);
    await expect(numbers.locator(':checked')).toHaveText('Off');
    await second.render({ ...props, numbers: 'on' });
    await expect(numbers.locator(':checked')).toHaveText('On');
  });

  test('keeps a large photo in a smaller copy, until a picture is chosen', async ({
    page,
    mount,
  }) => {
    const first = await mount('SlidingPuzzle', props);
    expect(await pickPhoto(first, 1200, 0.15)).toBeGreaterThan(500_000);
    await expect.poll(() => page.evaluate(() => localStorage.kept)).toContain('image/jpeg');
    const second = await reload(first, 'SlidingPuzzle', props);
    await expect(photoOf(second)).toBeAttached();
    await second.button('Options').click();
    await second.button('Fox').click();
    const third = await reload(second, 'SlidingPuzzle', props);
    await third.button('Options').click();
    await expect(third.button('Fox')).toHaveAttribute('aria-pressed', 'true');
  });

  test("says when a photo won't be kept", async ({ mount }) => {
    const game = await mount('SlidingPuzzle', props);
    await pickPhoto(game, 1024, 1);
    await expect(game.part('notice')).toContainText('won’t be kept after a reload');
    await expect(photoOf(game)).toBeAttached();
  });
});
