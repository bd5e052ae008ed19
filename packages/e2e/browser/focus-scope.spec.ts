import { Game, expect, test } from './fixtures';
import { GAMES, actionCount, begin } from './games';

const [SOKOBAN, , STAR_WAR, SNAKE] = GAMES;

/** Games among a host's own controls, all in one scope. */
async function mountScope(page, recipes, { isShadowed = false } = {}) {
  await page.goto('/');
  await page.evaluate(
    async ([recipes, isShadowed]) => {
      const main = document.querySelector('main');
      main.innerHTML = '<button>Outside</button><div></div>';
      const tree = isShadowed ? main.lastChild.attachShadow({ mode: 'open' }) : main.lastChild;
      tree.innerHTML = `<link rel="stylesheet" href="/app.css">
        <section><p>Words</p><button>Mine</button><button>Once</button><input aria-label="Name"></section>`;
      await new Promise((resolve) => (tree.firstChild.onload = resolve));
      const scope = tree.querySelector('section');
      const [mine, once] = scope.querySelectorAll('button');
      window.clicks = 0;
      mine.onclick = () => window.clicks++;
      once.onclick = () => (once.disabled = true);
      window.joined = 0;
      scope.addEventListener = (type, ...rest) => {
        if (type === 'keydown') window.joined++;
        Element.prototype.addEventListener.call(scope, type, ...rest);
      };
      for (const { name, props } of recipes) {
        harness.mount(
          name,
          { ...props, style: { height: 250 }, focusScope: { current: scope } },
          scope,
        );
      }
    },
    [recipes, isShadowed],
  );
  // A game listens to its scope once the code for that has arrived.
  await expect.poll(() => page.evaluate(() => joined)).toBeGreaterThanOrEqual(recipes.length);
  return recipes.map((_, index) => new Game(page, index));
}

const button = (page, name) => page.getByRole('button', { name, exact: true });

for (const isShadowed of [false, true]) {
  test(`a scope's focus and keys are the game's (shadow root: ${isShadowed})`, async ({ page }) => {
    const [game] = await mountScope(page, [STAR_WAR], { isShadowed });
    await begin(game);
    await button(page, 'Mine').click();
    await game.press('Space', 'Enter');
    expect([await page.evaluate(() => clicks), await actionCount(game)]).toEqual([3, 0]);
    await page.getByLabel('Name').click();
    await page.keyboard.type('pad q');
    await expect(page.getByLabel('Name')).toHaveValue('pad q');
    expect(await actionCount(game)).toBe(0);

    for (const place of [button(page, 'Mine'), page.getByText('Words'), button(page, 'Once')]) {
      const before = await actionCount(game);
      await place.click();
      await expect(async () => {
        await game.press('ArrowLeft');
        expect(await actionCount(game)).toBeGreaterThan(before);
      }).toPass();
    }
    await game.expectStatus('playing');
    await button(page, 'Mine').focus();
    await button(page, 'Outside').click();
    await game.expectStatus('paused');
  });
}

test('where a click focuses no button, as in Safari, play goes on', async ({ page }) => {
  const [game] = await mountScope(page, [SNAKE]);
  await begin(game);
  await button(page, 'Mine').evaluate((element) =>
    element.addEventListener('mousedown', (event) => {
      event.preventDefault();
      document.activeElement.blur();
    }),
  );
  await button(page, 'Mine').click();
  await expect(game.root).toBeFocused();
  expect(await game.events('onPausedChange')).toEqual([]);
});

test('of two games in a scope, the last focused plays', async ({ page }) => {
  const [snake, sokoban] = await mountScope(page, [SNAKE, SOKOBAN]);
  await begin(snake);
  await sokoban.root.focus();
  await snake.expectStatus('paused');
  await button(page, 'Mine').focus();
  await sokoban.press('ArrowRight', 'p');
  expect(await actionCount(sokoban)).toBe(1);
  await snake.expectStatus('paused');
  await sokoban.unmount();
  await snake.press('p');
  await snake.expectStatus('playing');
});

test('a focusScope that is no ref is refused by name', async ({ mount }) => {
  for (const focusScope of ['#scope', {}, { current: 5 }]) {
    const game = await mount('Snake', { focusScope });
    expect(await game.events('onError')).toEqual([
      { code: 'invalid-option', message: expect.stringContaining('focusScope') },
    ]);
  }
});
