import { expect, test } from './fixtures';
import { pixelsOf } from './pixels';

test('a layered class on the root wins, though its layer came first', async ({ mount }) => {
  const game = await mount('Snake', { className: 'w-64' }, 'form');
  await expect(game.root).toHaveCSS('width', '256px');
  await expect(game.part('frame')).toBeVisible();
  await game.render({ className: 'hidden' });
  await expect(game.root).toBeHidden();
});

test('bare element rules reach the host’s screen alone', async ({ page, mount }) => {
  const game = await mount('Snake');
  await page.evaluate(() =>
    harness.games[0].render({ startScreen: harness.React.createElement('b', null, 'Hi') }),
  );
  await page.addStyleTag({
    content: 'svg { width: 100% } b, button, canvas { margin: 9px; opacity: 0.5 }',
  });
  for (const element of [game.button('Sound'), game.root.locator('canvas')]) {
    await expect(element).toHaveCSS('opacity', '1');
  }
  await expect(game.part('icon').first()).toHaveCSS('width', '20px');
  await expect(game.part('stat').locator('b').first()).toHaveCSS('margin', '0px');
  await expect(game.part('start-screen').locator('b')).toHaveCSS('margin', '9px');
});

test('the frame takes the direction of its words, and the board never turns', async ({
  page,
  mount,
}) => {
  const game = await mount('Sokoban');
  await page.evaluate(() => (document.dir = 'rtl'));
  await expect(game.part('header')).toHaveCSS('direction', 'ltr');
  await game.render({ messages: { dir: 'rtl' } });
  await expect(game.part('header')).toHaveCSS('direction', 'rtl');
  await expect(game.part('board')).toHaveCSS('direction', 'ltr');
  await expect(game.part('pad')).toHaveCSS('direction', 'ltr');
});

test('a sentence left in English reads its own way in a right-to-left frame', async ({ mount }) => {
  const game = await mount('StarWar', { messages: { dir: 'rtl' }, mode: 'classic' });
  const [first, stop] = await game
    .part('card')
    .getByText(/^Stop the fleet/)
    .evaluate((text) => {
      const node = document.createTreeWalker(text, NodeFilter.SHOW_TEXT).nextNode();
      return [0, node.length - 1].map((offset) => {
        const letter = new Range();
        letter.setStart(node, offset);
        letter.setEnd(node, offset + 1);
        return letter.getBoundingClientRect().x;
      });
    });
  expect(stop).toBeGreaterThan(first);
});

test('two islands from a server each show their own picture', async ({ page }) => {
  const fills = ['red', 'blue'];
  await page.goto('/');
  await page.evaluate(async (fills) => {
    const { renderToString } = (await harness.loadServer()).default;
    const islands = fills.map((fill) => {
      const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0z" fill="${fill}"/></svg>`;
      const element = harness.React.createElement(harness.gamelets.SlidingPuzzle, {
        image: `data:image/svg+xml,${encodeURIComponent(svg)}`,
        tiles: [1, 2, 3, 0, 5, 6, 4, 7, 8],
        style: { width: 300, height: 300 },
      });
      const island = document.querySelector('main').appendChild(document.createElement('div'));
      island.innerHTML = renderToString(element);
      return [island, element];
    });
    for (const island of islands) harness.ReactClient.hydrateRoot(...island);
  }, fills);
  for (const [index, color] of [
    [255, 0, 0],
    [0, 0, 255],
  ].entries()) {
    const tile = page.locator('[data-tile="5"]').nth(index);
    await expect.poll(async () => (await pixelsOf(tile)).at(0.5, 0.7)).toEqual(color);
  }
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
});
