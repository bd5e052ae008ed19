import { PHONE, expect, test } from './fixtures';
import { GAMES, PUZZLES, finish } from './games';

const [, PUZZLE, , SNAKE] = GAMES;

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test.describe(device, () => {
    test.use(options);
    for (const recipe of [...PUZZLES, SNAKE]) {
      test(`${recipe.name}'s end screen covers none of the finished board`, async ({
        page,
        mount,
      }) => {
        await page.emulateMedia({ reducedMotion: 'reduce' });
        const game = await mount(recipe.name, recipe.props);
        const { height } = await game.root.boundingBox();
        await finish(game, recipe);
        await expect(game.button('Play again')).toBeInViewport({ ratio: 1 });
        const [board, card] = [
          await game.part('board').boundingBox(),
          await game.part('card').boundingBox(),
        ];
        expect(board.y + board.height).toBeLessThanOrEqual(card.y);
        expect(board.height).toBeGreaterThan(card.height);
        expect(await game.root.boundingBox()).toMatchObject({ height });
      });
    }
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a timed game keeps its stats in one row when its best appears', async ({ mount }) => {
    const game = await mount('Snake', { ...SNAKE.props, timeLimitMs: 60_000, targetScore: 100 });
    await finish(game, SNAKE);
    await expect(game.part('stat')).toHaveCount(5);
    const tops = await game.part('stat').evaluateAll((all) => all.map((each) => each.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });
});

test.describe('on a bad network', () => {
  test.use({ allowedNoise: /ERR_FAILED|ERR_INTERNET_DISCONNECTED/ });

  test('focus fetches nothing, and after the first move a hint, the next level and a replay work offline', async ({
    page,
    context,
    mount,
  }) => {
    const game = await mount('Sokoban');
    const fetched = ['solver.worker', 'advice', 'lazy-levels', 'watch', 'tools'].map(async (name) =>
      (await page.waitForResponse((response) => response.url().includes(`/${name}`))).finished(),
    );
    const early = [];
    page.on('request', (request) => early.push(request.url()));
    await game.root.focus();
    await page.waitForTimeout(1200);
    expect(early).toEqual([]);
    await game.press('ArrowUp');
    await Promise.all(fetched);
    await page.waitForLoadState('networkidle');
    await context.setOffline(true);
    await game.press('h');
    await game.button('Solve').click();
    await game.button('Watch replay').click();
    await game.button('Close replay').click();
    await game.button('Next level').click();
    await expect(game.part('stat').first()).toHaveText('Level 2');
    expect(await game.events('onError')).toEqual([]);
  });

  test.describe(() => {
    test.use({ allowedNoise: /Content Security Policy/ });

    test('under a strict CSP too, a hint works offline', async ({ page, context, mount }) => {
      await page.goto('/?csp');
      const game = await mount('Sokoban', { autoFocus: true });
      const fetched = page.waitForResponse(/\/searches/);
      await game.press('ArrowUp');
      await fetched;
      await page.waitForTimeout(500);
      await context.setOffline(true);
      await game.press('h');
      await expect(game.part('notice')).toContainText('Next: ');
    });
  });

  test("a tap whose code can't be fetched says so, and Try again walks there", async ({
    page,
    mount,
  }) => {
    await page.route('**/tools*', (route) => route.abort());
    const game = await mount('Sokoban');
    await game.part('board').click({
      position: await game.part('board').evaluate(({ clientWidth, clientHeight }) => ({
        x: clientWidth / 2,
        y: clientHeight / 2 + 80,
      })),
    });
    await expect(game.part('notice')).toContainText('couldn’t be downloaded');
    await page.unrouteAll();
    await game.button('Try again').click();
    await expect(game.part('display')).not.toContainText('Moves 0');
  });

  test('an attract mode or a replay that never arrives can be left by its button', async ({
    page,
    mount,
  }) => {
    await page.route(/\/(play|watch)-/, (route) => route.abort());
    const game = await mount(PUZZLE.name);
    await game.render({ ...PUZZLE.props, autoPlay: true });
    await game.button('Play').click();
    await finish(game, PUZZLE);
    await game.button('Watch replay').click();
    await game.part('card').getByRole('button', { name: 'Close' }).click();
    await expect(game.button('Play again')).toBeVisible();
  });

  for (const [chunk, key, sign] of [
    ['advice', 'h', 'Solve'],
    ['solver.worker', 'h', 'Solve'],
    ['tools', 'o', 'Copy moves'],
  ]) {
    test(`a failure to fetch ${chunk} is shown, and Try again mends it`, async ({
      page,
      mount,
    }) => {
      await page.route(`**/${chunk}*`, (route) => route.abort());
      const game = await mount('Sokoban', { autoFocus: true });
      await game.press('ArrowUp', key);
      await expect(game.part('notice')).toContainText('couldn’t be');
      expect(await game.events('onError')).toMatchObject([{ code: 'load-failed' }]);
      await page.unrouteAll();
      await game.button('Try again').click();
      await expect(game.button(sign)).toBeVisible();
      await expect(game.button('Try again')).toHaveCount(0);
      expect((await game.snapshot()).summary.moves).toBe(1);
    });
  }
});
