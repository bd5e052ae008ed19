import { expect, test } from './fixtures';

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
  await page.addStyleTag({ content: 'svg { width: 100% } b { margin: 9px }' });
  await expect(game.part('icon').first()).toHaveCSS('width', '20px');
  await expect(game.part('stat').locator('b').first()).toHaveCSS('margin', '0px');
  await expect(game.part('start-screen').locator('b')).toHaveCSS('margin', '9px');
});

test('theme="inherit" follows the page', async ({ page, mount }) => {
  const game = await mount('Snake', { theme: 'inherit' });
  await expect(game.part('frame')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  await page.addStyleTag({ content: 'html { color-scheme: dark }' });
  await expect(game.part('frame')).toHaveCSS('background-color', 'rgb(26, 29, 48)');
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
