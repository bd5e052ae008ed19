import { expect, test } from './fixtures';

const TWO_FROM_HOME = [1, 2, 3, 4, 5, 6, 0, 7, 8];
const WIN = ['ArrowLeft', 'ArrowLeft'];
const DETOUR = ['ArrowLeft', 'ArrowRight'];
const IMAGE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="400" height="100"/>`;

const drawingOf = (game) => game.root.locator('pattern > svg').innerHTML();

test('a picture is picked from the start screen, and none is fetched before', async ({
  page,
  mount,
}) => {
  const fetched = [];
  page.on('request', (request) => /pictures/.test(request.url()) && fetched.push(request.url()));
  const game = await mount('SlidingPuzzle', { autoFocus: true });
  expect(fetched).toEqual([]);
  await game.button('Choose a picture').click();
  await expect(game.part('pictures').getByRole('button')).toHaveCount(6);
  await expect(game.button('Lighthouse')).toHaveAttribute('aria-pressed', 'true');
  const fox = await game.button('Fox').locator('svg').innerHTML();
  await game.button('Fox').click();
  await expect.poll(() => drawingOf(game)).toBe(fox);
  await game.press('l');
  await game.expectStatus('playing');
  expect(await drawingOf(game)).toBe(fox);
});

test('the chosen picture comes back after a reload', async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', { storageKey: 'kept' });
  await game.button('Choose a picture').click();
  const rocket = await game.button('Rocket').locator('svg').innerHTML();
  await game.button('Rocket').click();
  await page.reload();
  const again = await mount('SlidingPuzzle', { storageKey: 'kept' });
  await expect.poll(() => drawingOf(again)).toBe(rocket);
});

test("a host's image is cropped round imagePosition, and no other is offered", async ({
  mount,
}) => {
  const game = await mount('SlidingPuzzle', { image: IMAGE, imagePosition: { x: 0.75, y: 0 } });
  await expect(game.root.locator('pattern > svg')).toHaveAttribute('viewBox', '250 0 100 100');
  await expect(game.button('Choose a picture')).toHaveCount(0);
  await game.button('Options').click();
  await expect(game.part('panel')).toBeVisible();
  await expect(game.part('pictures')).toHaveCount(0);
});

test('a win gets par and stars on screen, unassisted, and leaves no worker', async ({
  page,
  mount,
}) => {
  const game = await mount('SlidingPuzzle', { tiles: TWO_FROM_HOME, autoFocus: true });
  for (const [keys, stars] of [
    [WIN, '★★★'],
    [[...DETOUR, ...DETOUR, ...WIN], '★★☆'],
    [[...DETOUR, ...DETOUR, ...DETOUR, ...WIN], '★☆☆'],
  ]) {
    await game.call('restart');
    await game.press(...keys);
    await expect(game.part('stars')).toHaveText(stars);
  }
  await expect(game.part('card')).toContainText('Par: 2');
  const results = await game.events('onEnd');
  expect(results.map(({ assisted, par }) => [assisted, par])).toEqual(
    Array(3).fill([false, undefined]),
  );
  await expect.poll(() => page.workers()).toHaveLength(0);
});

/** Puts a worker that the test answers in place of the real one. */
function holdSearches(page) {
  return page.addInitScript(() => {
    window.searches = new Set();
    window.Worker = class {
      postMessage = () => searches.add(this);
      terminate = () => searches.delete(this);
    };
  });
}

const expectSearches = (page, count) =>
  expect.poll(() => page.evaluate(() => searches.size)).toBe(count);

test('onEnd does not wait for par, and a new game ends the search', async ({ page, mount }) => {
  await holdSearches(page);
  const game = await mount('SlidingPuzzle', { tiles: TWO_FROM_HOME, autoFocus: true });
  await game.press(...WIN);
  await expectSearches(page, 1);
  expect(await game.events('onEnd')).toHaveLength(1);
  await game.call('restart');
  await expectSearches(page, 0);
});

test('a solution that is not proved shortest gives no stars', async ({ page, mount }) => {
  await holdSearches(page);
  const game = await mount('SlidingPuzzle', { tiles: TWO_FROM_HOME, autoFocus: true });
  await game.press(...WIN);
  await expectSearches(page, 1);
  await page.evaluate(() =>
    [...searches][0].onmessage({ data: { status: 'solved', actions: [{}, {}], optimal: false } }),
  );
  await expectSearches(page, 0);
  await expect(game.button('Play again')).toBeVisible();
  await expect(game.part('stars')).toHaveCount(0);
});
