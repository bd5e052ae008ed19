import { loadRun, toReplay } from '../../core/src/index';
import { rules as breakout } from '../../../stories/recipes/breakout-rules';
import { rules as twenty48 } from '../../../stories/recipes/twenty48-rules';
import { loadAxe, violationsIn } from './axe';
import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { openRecipe } from './recipes';

const ROUND = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const boardOf = (game) => game.root.getByRole('img').getAttribute('aria-label');

/** The game in progress, as the page stored it. */
const savedIn = (page, { id }) =>
  page.evaluate((id) => Object.values(JSON.parse(localStorage['my-games']).games[id].saves)[0], id);

async function logOf(page) {
  const run = loadRun(breakout, await savedIn(page, breakout));
  return { state: run.state, actions: toReplay(run).log.flatMap(([, ...actions]) => actions) };
}

/** Breakout under way, on a clock that moves only when the test says so. */
async function startBreakout(page) {
  await page.clock.install();
  const game = await openRecipe(page, 'Breakout');
  await game.expectStatus('ready');
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button('Start').click();
  return game;
}

test('2048 has undo, a save that a server verifies, a record and a replay', async ({ page }) => {
  test.slow();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const game = await openRecipe(page, 'Twenty48');
  await game.expectStatus('playing');
  await game.root.focus();
  const first = await boardOf(game);
  await game.press(...ROUND);
  const moved = await boardOf(game);
  await game.press('r');
  expect(await boardOf(game)).toBe(first);
  await game.press('z', 'p');
  expect(loadRun(twenty48, await savedIn(page, twenty48)).canUndo).toBe(true);

  await page.reload();
  await game.button('Resume').click();
  expect(await boardOf(game)).toBe(moved);
  await loadAxe(page);
  expect(await violationsIn(page, '.gamelets')).toEqual([]);
  while ((await game.root.getAttribute('data-status')) === 'playing')
    await game.press(...ROUND, ...ROUND);
  const score = await game.part('stat').locator('b').first().textContent();
  await expect(game.part('end-screen')).toHaveText(`Verified score: ${score}`);
  await expect(game.part('announcer')).toHaveText(`Game over · Score: ${score}`);
  await expect(game.part('display')).toContainText(`Best ${score}`);

  await game.button('Watch replay').click();
  await game.part('seek').press('End');
  await game.part('seek').press('Home');
  expect(await boardOf(game)).toBe(first);
  await game.button('Close replay').click();
  await game.button('Play again').click();
  await expect(game.part('stat').first()).toHaveText('Score 0');
});

test('Breakout lets go of a held key on blur, and follows the pointer', async ({ page }) => {
  const game = await startBreakout(page);
  await page.keyboard.down('ArrowLeft');
  await page.clock.runFor(200);
  await game.root.blur();
  await game.expectStatus('paused');
  const paused = await logOf(page);
  expect(paused.actions.map(({ isDown }) => isDown)).toEqual([true, false]);
  expect(paused.state.paddleX).toBeLessThan(1500);

  await page.keyboard.up('ArrowLeft');
  await game.button('Resume').click();
  const { x, y, width } = await game.root.locator('canvas').boundingBox();
  await page.mouse.click(x + width * 0.75, y + 100);
  await page.clock.runFor(300);
  await game.press('p');
  const { state } = await logOf(page);
  expect(state.paddleX).toBe(3600);
  expect(state.ball.dy).toBeLessThan(0);
});

test('Breakout is drawn as it moves, and is played to its end and again', async ({ page }) => {
  test.slow();
  const game = await startBreakout(page);
  const picture = () => game.root.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  const resting = await picture();
  await game.press('Space');
  await page.clock.runFor(100);
  expect(await picture()).not.toBe(resting);
  await page.keyboard.down('ArrowLeft');
  while ((await game.root.getAttribute('data-status')) === 'playing') {
    await game.press('Space');
    for (let step = 0; step < 10; step++) await page.clock.fastForward(100);
  }
  await expect(game.part('title')).toHaveText('Game over');
  await expect(game.part('display')).toContainText(/Balls 0Best \d+/);
  await game.button('Play again').click();
  await expect(game.part('display')).toContainText('Balls 3');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('2048 is played by pad and by swipe', async ({ page }) => {
    const game = await openRecipe(page, 'Twenty48');
    await game.expectStatus('playing');
    const first = await boardOf(game);
    for (const name of ['Left', 'Right']) await game.button(name).tap();
    const tapped = await boardOf(game);
    expect(tapped).not.toBe(first);
    await (await touchScreen(page)).swipe(await centreOf(game.part('board')), -80, 0);
    await expect.poll(() => boardOf(game)).not.toBe(tapped);
  });

  test("Breakout's pad holds and lets go", async ({ page }) => {
    const game = await startBreakout(page);
    const touch = await touchScreen(page);
    await touch.down(await centreOf(game.button('Right')));
    await expect(game.root).toBeFocused();
    await page.clock.runFor(100);
    await touch.up();
    await game.button('Serve').tap();
    await game.button('Pause').tap();
    await game.expectStatus('paused');
    expect((await logOf(page)).actions.map(({ type }) => type)).toEqual(['hold', 'hold', 'serve']);
  });
});
