import { centreOf, expect, PHONE, test, touchScreen } from './fixtures';
import { finish, GAMES, makePageTall, scrollYOf } from './games';

const SNAKE = GAMES[3];

test('each mode is a tile with its best, and one tap plays it', async ({ mount }) => {
  const game = await mount('Snake', { size: 9 });
  await expect(game.part('modes').locator('svg')).toHaveCount(3);
  await game.button(/^Maze/).click();
  await finish(game, SNAKE);
  await expect(game.part('card')).toContainText('Maze');
  await game.button('Quit').click();
  await expect(game.button(/^Maze Best: \d+ Every second/)).toBeVisible();
  await expect(game.button(/^Rush/)).not.toContainText('Best');
});

test("StarWar's start card has Quit only for a host that hears of it", async ({ mount }) => {
  const [heard, unheard] = [await mount('StarWar'), await mount('StarWar', { onQuit: null })];
  await expect(heard.button('Quit')).toBeVisible();
  await expect(unheard.part('actions')).toHaveText('Start');
});

test('an arrow starts and resumes Snake, on the board that was behind the card', async ({
  mount,
}) => {
  const game = await mount('Snake', { tickMs: 2000, autoFocus: true });
  const { food } = (await game.snapshot()).state;
  await game.press('ArrowLeft');
  expect(await game.snapshot()).toMatchObject({ status: 'playing', state: { food } });
  await game.press('Escape', 'ArrowDown');
  await game.expectStatus('playing');
  expect((await game.call('getReplay')).log).toHaveLength(2);
});

for (const props of [{ startScreen: 'Accept the terms' }, { paused: true }]) {
  test(`an arrow never gets past ${Object.keys(props)}`, async ({ mount }) => {
    const game = await mount('Snake', { ...props, autoFocus: true });
    await game.press('ArrowLeft');
    await game.expectStatus('ready');
  });
}

test('Sokoban says how to begin and what to do, and offers to undo a stuck box', async ({
  mount,
}) => {
  const game = await mount('Sokoban', { level: '######\n#    #\n# $ .#\n# @  #\n######' });
  const prompts = game.part('prompt').filter({ visible: true });
  await expect(prompts).toHaveText([/Push every box/, /Click the board/]);
  await game.root.focus();
  await expect(prompts).toHaveText([/Push every box/]);
  await game.press('ArrowUp', 'ArrowLeft');
  await expect(prompts).toHaveCount(0);
  await game.part('notice').getByRole('button', { name: 'Undo' }).click();
  expect((await game.snapshot()).summary.moves).toBe(0);
  await expect(game.part('notice')).toHaveCount(0);
});

test('a new player of the puzzle is pointed at 3×3, and the next game has another picture', async ({
  mount,
}) => {
  const game = await mount('SlidingPuzzle', { autoFocus: true });
  const picture = () => game.part('board').locator('pattern').first().innerHTML();
  const first = await picture();
  await game.press('Enter', 'h');
  expect((await game.snapshot()).state.rows).toBe(3);
  await game.button('Solve').click();
  await game.button('Play again').click();
  await expect.poll(picture).not.toBe(first);
});

test('a hint marks one try: a restart clears the mark, and undoing that brings it back', async ({
  page,
  mount,
}) => {
  const props = { storageKey: 'k', autoFocus: true };
  let game = await mount('Sokoban', props);
  await game.press('ArrowUp', 'h');
  await game.button('Solve').waitFor();
  await game.press('ArrowUp');
  await expect(game.part('display')).toContainText('Help Used');
  await game.press('r', 'ArrowLeft');
  await expect(game.part('display')).not.toContainText('Help');
  await page.reload();
  game = await mount('Sokoban', props);
  await expect(game.part('display')).not.toContainText('Help');
  await game.press('Enter', 'u', 'u');
  await expect(game.part('display')).toContainText('Help Used');
});

test("hints follow a file's own solution, with no search", async ({ page, mount }) => {
  await page.route('**/solver.worker*', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'export default ""' }),
  );
  const collection = '#######\n#     #\n#@ $ .#\n#######\n\nSolution\nrRR';
  const game = await mount('Sokoban', { collection, autoFocus: true });
  await game.press('ArrowUp', 'h');
  await game.button('Solve').click();
  await game.expectStatus('won');
});

test("each chapter has its name and its own walls, under a host's colour", async ({ mount }) => {
  const wallOf = (game) => game.part('wall').evaluate((wall) => getComputedStyle(wall).fill);
  const [porch, shed] = [await mount('Sokoban'), await mount('Sokoban', { levelIndex: 12 })];
  await expect(shed.part('credit')).toHaveText('The Shed');
  expect(await wallOf(shed)).not.toBe(await wallOf(porch));
  await shed.render({ levelIndex: 12, style: { '--gamelets-sokoban-wall': 'rgb(1, 2, 3)' } });
  expect(await wallOf(shed)).toBe('rgb(1, 2, 3)');
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test('a game that starts brings its board and pad into view', async ({ page, mount }) => {
    const game = await mount(SNAKE.name, SNAKE.props);
    await page.evaluate(() => (document.body.style.paddingBlock = '150px 900px'));
    await game.button('Start').tap();
    await expect(game.part('pad')).toBeInViewport({ ratio: 1 });
    await expect(game.part('board')).toBeInViewport({ ratio: 1 });
  });

  test("the result takes the pad's place, and its buttons share a row", async ({ page, mount }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const game = await mount('Sokoban', { ...GAMES[0].props, share: true });
    await finish(game, GAMES[0]);
    await expect(game.button('Play again')).toBeVisible();
    await expect(game.part('pad')).toBeHidden();
    expect((await game.part('board').boundingBox()).height).toBeGreaterThan(180);
    const tops = await game
      .part('actions')
      .locator('button')
      .evaluateAll((all) => all.map((each) => each.offsetTop));
    expect(new Set(tops).size).toBe(1);
  });

  test('a quick drag of a box down to its goal pushes it there, on a page that scrolls', async ({
    page,
    mount,
  }) => {
    const game = await mount('Sokoban');
    await makePageTall(page);
    const from = await centreOf(game.part('box').first());
    const square = (await game.part('board').locator('svg').first().boundingBox()).height / 7;
    await (await touchScreen(page)).swipe(from, 0, 2 * square, 200);
    await expect(game.root.locator('[data-on-goal]')).toHaveCount(1);
    expect(await scrollYOf(page)).toBe(0);
  });

  test('in assault, the ship follows the thumb that stays down', async ({ page, mount }) => {
    const game = await mount('StarWar', { mode: 'assault', lives: 99 });
    await game.button('Start').tap();
    await expect(game.part('overlay')).toHaveCount(0);
    const { x, y } = await centreOf(game.part('board'));
    const [left, right] = [
      { id: 0, x: x - 90, y },
      { id: 1, x: x + 90, y },
    ];
    const session = await page.context().newCDPSession(page);
    const shipX = async () => (await game.snapshot()).state.ship.x;
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [left] });
    await expect.poll(shipX).toBeLessThan(200);
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [left, right],
    });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [left] });
    await expect.poll(shipX).toBeGreaterThan(520);
  });
});
