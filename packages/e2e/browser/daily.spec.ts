import { expect, test } from './fixtures';

const PROPS = { daily: true, size: 2, share: true, storageKey: 'k', autoFocus: true };
const EVENING = new Date(2027, 2, 1, 23, 0);

/** Going round solves any 2×2 board. */
async function solve(game) {
  while ((await game.snapshot()).status === 'playing')
    await game.press('ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight');
}

test('a finished day comes back with its result, the week and the time to the next', async ({
  page,
  mount,
}) => {
  await page.clock.install({ time: EVENING });
  let game = await mount('SlidingPuzzle', PROPS);
  await expect(game.part('display')).toContainText('Daily Mar 1');
  await solve(game);
  const { score } = (await game.snapshot()).summary;
  await page.reload();
  game = await mount('SlidingPuzzle', PROPS);
  await expect(game.part('card')).toContainText(
    RegExp(`Your best of the day.*Moves: ${score}.*Best streak: 1Next game in 0:59`),
  );
  await expect(game.root.getByRole('img', { name: 'Monday: finished' })).toBeVisible();
  await expect(game.button('Share')).toBeVisible();
  expect(await game.events('onEnd')).toEqual([]);
  await game.button('Play again').click();
  await game.expectStatus('playing');
});

test("overnight, an untouched game turns to today's and one under way goes on", async ({
  page,
  mount,
}) => {
  await page.clock.install({ time: EVENING });
  const untouched = await mount('SlidingPuzzle', { daily: true, size: 3, style: { width: 300 } });
  const played = await mount('SlidingPuzzle', {
    daily: true,
    size: 4,
    autoFocus: true,
    style: { width: 300 },
  });
  await played.press('ArrowUp', 'ArrowDown');
  const picture = () => untouched.part('board').locator('pattern').first().innerHTML();
  await expect.poll(picture).toContain('path');
  const yesterdays = await picture();
  await page.clock.setSystemTime(new Date(2027, 2, 2, 8));
  await page.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(untouched.part('display')).toContainText('Mar 2');
  await expect(played.part('display')).toContainText('Mar 1');
  expect(await picture()).not.toBe(yesterdays);
});

test("Sokoban's daily level has par and stars, and help marks every try at it", async ({
  mount,
}) => {
  const game = await mount('Sokoban', { daily: '2027-03-01', difficulty: 'easy', autoFocus: true });
  await game.press('h');
  await game.button('Solve').click();
  await expect(game.part('card')).toContainText(/★☆☆.*Par: \d+/);
  await game.button('Play again').click();
  await game.press('ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight');
  await expect(game.part('display')).toContainText('Help Used');
});
