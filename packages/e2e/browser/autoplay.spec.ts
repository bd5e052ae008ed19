import { expect, test } from './fixtures';
import { GAMES, actionCount, begin, expectIdle, makePageTall, watchCallbacks } from './games';

for (const { name } of GAMES) {
  const stateOf = async (game) => (await game.snapshot()).state;

  test(`${name} plays itself while in view, until a player takes over`, async ({ page, mount }) => {
    await watchCallbacks(page);
    const game = await mount(name, { autoPlay: true, storageKey: 'kept' });
    await makePageTall(page);
    await expect(game.root).toHaveAttribute('data-mode', 'autoplay');
    const first = await stateOf(game);
    await expect.poll(() => stateOf(game)).not.toEqual(first);
    await page.evaluate(() => scrollTo(0, 2000));
    await expectIdle(page);
    await game.button('Pause').click();
    await game.expectStatus('paused');
    await expectIdle(page);
    expect(
      await page.evaluate(() => [
        localStorage.length,
        harness.games[0].events.filter(({ type }) => type !== 'onPausedChange'),
      ]),
    ).toEqual([0, []]);

    await game.button('Play').click();
    await expect(game.root).toHaveAttribute('data-mode', 'play');
    await begin(game);
    expect((await game.snapshot()).summary.score).toBe(0);
    expect(await actionCount(game)).toBe(0);
  });

  test(`${name} stays still under reduced motion, and is taken over by a click`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount(name, { autoPlay: true });
    await game.expectStatus('paused');
    const first = await stateOf(game);
    await page.waitForTimeout(700);
    expect(await stateOf(game)).toEqual(first);

    await game.part('stage').click();
    await expect(game.root).toHaveAttribute('data-mode', 'play');
  });
}
