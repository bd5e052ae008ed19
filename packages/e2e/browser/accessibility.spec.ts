import { loadAxe, violationsIn } from './axe';
import { expect, test } from './fixtures';
import { GAMES, PUZZLES, begin, finish } from './games';

const TITLES = {
  Sokoban: 'Sokoban',
  SlidingPuzzle: 'Sliding puzzle',
  StarWar: 'StarWar',
  Snake: 'Snake',
};

async function expectNoViolations(page, screen) {
  const violations = await violationsIn(page, '.gamelets', {
    rules: { 'target-size': { enabled: true } },
  });
  expect(violations, screen).toEqual([]);
}

for (const recipe of GAMES) {
  const { name, props, badProps } = recipe;

  for (const theme of ['light', 'dark', 'classic']) {
    test(`${name} passes axe on every screen, in ${theme}`, async ({ page, mount }) => {
      test.slow();
      await page.emulateMedia({ reducedMotion: 'reduce' });
      const game = await mount(name, { theme });
      await loadAxe(page);
      await expectNoViolations(page, 'first');
      if (name !== 'StarWar') {
        await game.button('Options').click();
        await game.part('panel').waitFor();
        await expectNoViolations(page, 'options');
        await game.press('Escape');
        await expect(game.root).toBeFocused();
      }

      await game.render({ ...props, theme });
      await begin(game);
      await expectNoViolations(page, 'playing');
      if (recipe.winningKeys) {
        await game.press('h');
        await game.button('Solve').waitFor();
        await expectNoViolations(page, 'hint');
      }
      await game.press('p');
      await expectNoViolations(page, 'paused');
      await game.press('p');
      await finish(game, recipe);
      await game.part('card').waitFor();
      await expectNoViolations(page, 'ended');
      await game.button('Watch replay').click();
      await game.part('seek').waitFor();
      await expectNoViolations(page, 'replay');
      await game.render({ ...badProps, theme });
      await game.expectStatus('error');
      await expectNoViolations(page, 'error');
    });
  }

  test(`${name} has a name, a description and a visible focus, and says how it ends`, async ({
    page,
    mount,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
    const game = await mount(name, props);
    await expect(game.root).toHaveAccessibleName(TITLES[name]);
    await expect(game.root).toHaveAccessibleDescription(/arrow/i);
    await expect(game.root.getByRole('img')).toHaveAccessibleName(/./);
    await game.press('Tab');
    await expect(game.root).toBeFocused();
    const ring = await game
      .part('frame')
      .evaluate((frame) => getComputedStyle(frame, '::after').borderTopWidth);
    expect(ring).toBe('2px');

    await begin(game);
    await game.press('p');
    await expect(game.part('announcer')).toHaveText('Paused');
    await game.press('p');
    await finish(game, recipe);
    await expect(game.part('announcer')).toHaveText(
      recipe.winningKeys ? /^Solved!.*3/ : /^Game over.*0/,
    );
  });
}

for (const { name, props, key } of PUZZLES) {
  test(`${name} can be read, and announces each move`, async ({ page, mount }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount(name, { ...props, autoFocus: true });
    const lines = await game.root.getByRole('listitem').allTextContents();
    expect(lines.length).toBeGreaterThanOrEqual(3);
    await game.press('b');
    await expect(game.part('announcer')).toHaveText(lines.join(' '));
    await game.press(key);
    await expect(game.part('announcer')).toHaveText(/row \d+, column \d+/i);
    const animated = await game.root.evaluate((root) =>
      root.getAnimations({ subtree: true }).flatMap(({ effect }) => effect.getKeyframes()),
    );
    // A light may fade, but nothing moves.
    expect(JSON.stringify(animated)).not.toMatch(/transform|translate|scale|rotate/);
    await game.press('ArrowUp');
    await expect(game.part('announcer')).toHaveText('Blocked');
  });
}

test('Snake announces a meal, and nothing as it merely moves', async ({ page, mount }) => {
  const game = await mount('Snake', { seed: 1, tickMs: 2000, food: 'plain' });
  await begin(game);
  const said = await page.evaluate(() => {
    const { handle } = harness.games[0];
    const texts = new Set();
    for (let state; (state = handle.getState().state).score === 0;) {
      const isInRow =
        Math.floor(state.body[0] / state.columns) === Math.floor(state.food.cell / state.columns);
      handle.dispatch({ type: 'turn', direction: isInRow ? 'left' : 'up' }, { type: 'tick' });
      texts.add(handle.element.querySelector('[role=status]').textContent);
    }
    return [...texts];
  });
  expect(said).toEqual(['Playing', 'Score 1, length 4']);
});
