import { readFileSync } from 'node:fs';
import { loadRun, toReplay } from '../../core/src/index';
import { rules as breakout } from '../../../stories/recipes/breakout-rules';
import { rules as twenty48 } from '../../../stories/recipes/twenty48-rules';
import { loadAxe, violationsIn } from './axe';
import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { openRecipe } from './recipes';

const ROUND = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];
const boardOf = (game) => game.root.getByRole('img').getAttribute('aria-label');

const stored = (name) =>
  JSON.parse(readFileSync(new URL(`stored/${name}.json`, import.meta.url), 'utf8'));
const pictureOf = (game) => game.root.locator('canvas').evaluate((canvas) => canvas.toDataURL());

/** The game in progress, as the page stored it. */
const savedIn = (page, { id }) =>
  page.evaluate((id) => Object.values(JSON.parse(localStorage['my-games']).games[id].saves)[0], id);

async function logOf(page) {
  const run = loadRun(breakout, await savedIn(page, breakout));
  return { state: run.state, actions: toReplay(run).log.flatMap(([, ...actions]) => actions) };
}

/** Breakout under way, on a clock that moves only when the test says so. */
async function startBreakout(page, choose?, button: string | RegExp = 'Start') {
  await page.clock.install();
  const game = await openRecipe(page, 'Breakout');
  await game.expectStatus('ready');
  await choose?.(game);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.button(button).click();
  return game;
}

async function chooseLimit(game, label) {
  await game.button('Options').click();
  await game.root.getByLabel('Time limit').selectOption({ label });
  await expect(game.root.getByLabel('Time limit').locator(':checked')).toHaveText(label);
  await game.button('Close').click();
}

/** Serves each ball, and leaves the paddle where it is. */
async function playOut(game) {
  while ((await game.root.getAttribute('data-status')) === 'playing') {
    await game.press('Space');
    for (let step = 0; step < 10; step++) await game.page.clock.fastForward(100);
  }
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
  await expect(game.part('end-screen')).toHaveText(`No moves leftVerified score: ${score}`);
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

test("2048's hint points the way to a win, which its end card tells", async ({ page }) => {
  const game = await openRecipe(page, 'Twenty48');
  await game.expectStatus('playing');
  await game.root.focus();
  await game.press(...ROUND, 'p');
  const fresh = await savedIn(page, twenty48);
  const store = await page.evaluate(() => localStorage['my-games']);
  await page.addInitScript(
    (text) => (localStorage['my-games'] = text),
    store.replace(fresh, stored('2048-one-move-from-a-win').save),
  );
  await page.reload();
  await game.button('Resume').click();

  await game.press('h');
  await expect(game.part('notice')).toContainText('Next: Left');
  await expect(game.root.locator('.t48-left')).toBeVisible();
  await game.press('ArrowLeft');
  await expect(game.root.locator('.t48-hint')).toHaveCount(0);
  await expect(game.part('end-screen')).toHaveText('You made 2048!Verified score: 20100');
  await expect(game.part('display')).not.toContainText('Best');
});

test("Solve plays 2048 from a solver's single moves, until a key stops it", async ({ page }) => {
  const game = await openRecipe(page, 'Twenty48');
  await game.button('Hint').click();
  await game.button('Solve').click();
  await expect(game.part('stat').first()).toHaveText(/Score \d\d/);
  await game.press('Escape');
  await expect(game.part('notice')).toHaveCount(0);
  const stopped = await boardOf(game);
  await page.waitForTimeout(500);
  expect(await boardOf(game)).toBe(stopped);
});

test('Breakout games stored before it had modes play and open as they did', async ({ page }) => {
  const before = stored('breakout-0.2.0');
  expect(loadRun(breakout, before.replay).state).toEqual(before.state);
  await page.addInitScript((text) => (localStorage['my-games'] = text), before.stored);
  const game = await openRecipe(page, 'Breakout', { autoPlay: true });
  await expect(game.button('Resume')).toBeVisible();
  await expect(game.part('display')).toHaveText('Score 2Balls 2');
});

test('Breakout offers its modes, and a time limit that can be taken back', async ({ page }) => {
  const game = await startBreakout(
    page,
    async (game) => {
      await expect(game.part('card')).toContainText('Fewer bricks');
      await chooseLimit(game, '1 minute');
      await expect(game.part('display')).toContainText('1:00');
      await chooseLimit(game, 'None');
      await expect(game.part('display')).toHaveText('Score 0Balls 3');
      await chooseLimit(game, '30 seconds');
      await loadAxe(page);
      expect(await violationsIn(page, '.breakout')).toEqual([]);
    },
    /^Invader/,
  );
  await page.clock.runFor(1500);
  await game.press('p');
  const { setup, state } = loadRun(breakout, await savedIn(page, breakout));
  expect(setup).toMatchObject({ mode: 'invader', timeLimitMs: 30_000 });
  expect(state.bricks).toHaveLength(34);

  await game.press('p');
  await page.clock.runFor(29_000);
  await expect(game.part('title')).toHaveText(/^Time.s up/);
});

test('Breakout plays itself, stores nothing, and is taken over by a click', async ({ page }) => {
  const game = await openRecipe(page, 'Breakout', { autoPlay: true });
  await expect(game.root).toHaveAttribute('data-mode', 'autoplay');
  await expect(game.part('stat').first()).toHaveText(/Score [1-9]/);
  expect(await page.evaluate(() => localStorage['my-games'])).toBeUndefined();
  await game.part('board').click();
  await expect(game.root).toHaveAttribute('data-mode', 'play');
  await expect(game.part('display')).toHaveText('Score 0Balls 3');
  await game.press('Escape');
  await game.button('Modes').click();
  await expect(game.root.getByText('Fireball')).toBeVisible();
});

test("Breakout draws a rival's ghost, in the rival's mode", async ({ page }) => {
  test.slow();
  const game = await startBreakout(page, undefined, /^Fireball/);
  await page.keyboard.down('ArrowLeft');
  await playOut(game);
  await page.keyboard.up('ArrowLeft');
  const score = await game.part('stat').locator('b').first().textContent();

  await page.getByRole('button', { name: 'Race the ghost' }).click();
  await expect(game.part('display')).toContainText(`Rival ${score}`);
  await game.button('Start').click();
  // The player's ball stays on the paddle, so all that moves is the ghost.
  await page.clock.runFor(300);
  const earlier = await pictureOf(game);
  await page.clock.runFor(300);
  expect(await pictureOf(game)).not.toBe(earlier);

  await page.getByRole('button', { name: 'Play alone' }).click();
  await game.expectStatus('ready');
  await expect(game.part('display')).not.toContainText('Rival');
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
  const resting = await pictureOf(game);
  await game.press('Space');
  await page.clock.runFor(100);
  expect(await pictureOf(game)).not.toBe(resting);
  await page.keyboard.down('ArrowLeft');
  await playOut(game);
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

  test('a finger that drags on Breakout aims all the way, and serves once', async ({ page }) => {
    const game = await startBreakout(page);
    await (await touchScreen(page)).swipe(await centreOf(game.part('board')), 90, 0);
    await page.clock.runFor(100);
    await game.button('Pause').tap();
    const { actions, state } = await logOf(page);
    expect(actions.filter(({ type }) => type === 'serve')).toHaveLength(1);
    expect(state.paddleX).toBeGreaterThan(3000);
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
