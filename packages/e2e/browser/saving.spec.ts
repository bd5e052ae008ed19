import { expect, test } from './fixtures';
import { GAMES, begin, finish } from './games';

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
    await page.route(/on-demand|solving/, (route) => route.abort());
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
