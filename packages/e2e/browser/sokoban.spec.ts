import { generateLevel } from '../../core/src/games/sokoban/generator';
import { loadAxe, violationsIn } from './axe';
import { PHONE, expect, test, touchScreen } from './fixtures';

const BEST_SOLUTION = 'uuuulDullDDDuurrDLulD';
const KEYS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };
const keysOf = (lurd) => [...lurd.toLowerCase()].map((letter) => KEYS[letter]);

/** Won by `length` steps to the right. */
const corridor = (length) =>
  ['#'.repeat(length + 4), `#@${' '.repeat(length - 1)}$.#`, '#'.repeat(length + 4)].join('\n');
const THREE_LEVELS = `Title: Corridors\nAuthor: The <b>tests</b>\n\n${[1, 2, 3]
  .map((length) => `${corridor(length)}\nTitle: Length ${length}`)
  .join('\n\n')}`;

/** A 100×100 room with the player in its middle and boxes on goals all round him. */
const HUGE = Array.from({ length: 100 }, (_, y) =>
  Array.from({ length: 100 }, (_, x) => {
    if (x % 99 === 0 || y % 99 === 0) return '#';
    return x === 50 && y === 50 ? '@' : x % 2 && y % 2 ? '*' : ' ';
  }).join(''),
).join('\n');

const stateOf = async (game) => (await game.snapshot()).state;
const expectSummary = (game, summary) =>
  expect.poll(async () => (await game.snapshot()).summary).toMatchObject(summary);
const expectLevel = (game, number) =>
  expect(game.part('stat').first()).toHaveText(`Level ${number}`);
const levelButton = (game, number) =>
  game.root.getByRole('button', { name: new RegExp(`^Level ${number}\\b`) });

/** Where a square's middle is in the window. */
function squareAt(game, column, row) {
  return game.part('camera').evaluate(
    (camera, [column, row]) => {
      const middle = new DOMPoint((column + 0.5) * 40, (row + 0.5) * 40);
      const { x, y } = middle.matrixTransform(camera.getScreenCTM());
      return { x, y };
    },
    [column, row],
  );
}

async function clickSquare(game, column, row) {
  const { x, y } = await squareAt(game, column, row);
  await game.page.mouse.click(x, y);
}

async function drop(game, name, text) {
  const dataTransfer = await game.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  // As in a real drag, the drop comes once the game has accepted it.
  const isAccepted = (board, dataTransfer) =>
    !board.dispatchEvent(
      new DragEvent('dragover', { dataTransfer, bubbles: true, cancelable: true }),
    );
  await expect.poll(() => game.part('board').evaluate(isAccepted, dataTransfer)).toBe(true);
  await game.part('board').dispatchEvent('drop', { dataTransfer });
}

test('with no props it fetches nothing, and keys win it and go on to level 2', async ({
  page,
  mount,
}) => {
  await page.goto('/', { waitUntil: 'networkidle' });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const game = await mount('Sokoban');
  await game.expectStatus('playing');
  await page.waitForTimeout(200);
  expect(requests).toEqual([]);

  await game.root.focus();
  await game.press(...keysOf(BEST_SOLUTION));
  await expect(game.part('card')).toContainText('Moves: 21, pushes: 7');
  await expect(game.root.locator('[data-on-goal]')).toHaveCount(3);
  await game.button('Play again').click();
  await game.press(...keysOf(BEST_SOLUTION), 'Enter');
  await expectLevel(game, 2);
  await game.expectStatus('playing');
  await expect(game.root).toBeFocused();
  expect((await game.events('onEnd')).map(({ levelIndex }) => levelIndex)).toEqual([0, 0]);
});

test('the player faces where he walks, and a stuck box is marked and announced', async ({
  mount,
}) => {
  const game = await mount('Sokoban', { autoFocus: true });
  await game.press(...keysOf('uul'));
  await expect(game.part('player')).toHaveAttribute('data-facing', 'left');
  await expect(game.part('announcer')).toHaveText('You are at row 4, column 5.');
  await game.press('ArrowUp');
  await expect(game.root.locator('[data-stuck]')).toHaveCount(1);
  await expect(game.part('announcer')).toContainText(
    'Box at row 2, column 5. On goals: 0 of 3. A box is stuck.',
  );
  await expect(game.part('description')).toContainText(
    'Row 2: wall, floor, floor, floor, stuck box, floor, wall.',
  );
  await game.press('z');
  await expect(game.root.locator('[data-stuck]')).toHaveCount(0);
});

test('a click walks, and a pick or a drag pushes, each as one undo step', async ({
  page,
  mount,
}) => {
  const game = await mount('Sokoban');
  await clickSquare(game, 1, 1);
  await expectSummary(game, { moves: 8, pushes: 0 });
  await clickSquare(game, 2, 2);
  await expect(game.part('grip')).toHaveCount(1);
  await clickSquare(game, 2, 5);
  await expectSummary(game, { moves: 12, pushes: 3 });

  const [from, to] = [await squareAt(game, 4, 2), await squareAt(game, 4, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await expect(game.part('grip')).toHaveCount(2);
  await page.mouse.up();
  await expectSummary(game, { pushes: 5 });
  await clickSquare(game, 0, 0);
  await expect(game.part('announcer')).toHaveText('Blocked');

  for (const moves of [12, 8, 0]) {
    await game.press('z');
    await expectSummary(game, { moves });
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a swipe steps and a finger drags a box', async ({ page, mount }) => {
    const game = await mount('Sokoban', { autoFocus: true });
    const finger = await touchScreen(page);
    await finger.swipe(await squareAt(game, 1, 5), 0, -60);
    await expectSummary(game, { moves: 1 });
    const [from, to] = [await squareAt(game, 4, 2), await squareAt(game, 4, 4)];
    await finger.swipe(from, 0, to.y - from.y, 600);
    await expect(game.root.locator('[data-on-goal]')).toHaveCount(1);
  });
});

test('a hint shows the way to the next push, and Solve wins with help', async ({ mount }) => {
  const game = await mount('Sokoban', { level: corridor(3), autoFocus: true });
  await game.press('h');
  await expect(game.part('hint')).toHaveAttribute('data-direction', 'right');
  await expect(game.part('trail').locator('circle')).toHaveCount(2);
  await game.press('o');
  await game.part('panel').getByRole('button', { name: 'Solve' }).click();
  await game.expectStatus('won');
  expect(await game.events('onEnd')).toMatchObject([{ assisted: true, moves: 3 }]);
  await expect(game.button('Next level')).toHaveCount(0);
});

test('moves copy and paste as LURD, only while it has focus', async ({ page, context, mount }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copy = (text) => page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const game = await mount('Sokoban', { autoFocus: true });
  const tools = page.waitForResponse(/\/tools/);
  await game.press(...keysOf('uuuuld'));
  await tools;
  await page.waitForTimeout(500);
  await game.press('Control+c');
  await expect(game.part('notice')).toHaveText('Moves copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('uuuulD');

  await copy('u2l');
  await game.press('Control+v');
  await expectSummary(game, { moves: 9 });
  await copy('ddddd');
  await game.press('Control+v');
  await expect(game.part('notice')).toContainText('Move 4, down, is blocked');
  await expectSummary(game, { moves: 9 });

  await copy(BEST_SOLUTION);
  await game.root.blur();
  await game.press('Control+v');
  await expectSummary(game, { moves: 9 });
  await game.root.focus();
  await game.press('Control+v');
  await expectSummary(game, { outcome: 'won', moves: 21 });
});

test('the options show the moves, and play typed ones from the start', async ({ mount }) => {
  const game = await mount('Sokoban', { autoFocus: true });
  await game.press('ArrowLeft', 'o');
  const field = game.root.getByRole('textbox');
  await expect(field).toHaveValue('l');
  await field.fill('ux');
  await game.button('Play moves').click();
  await expect(game.part('panel')).toContainText('These moves can’t be played.');
  await field.fill(BEST_SOLUTION);
  await game.button('Play moves').click();
  await expectSummary(game, { outcome: 'won', moves: 21 });
});

for (const form of ['text', 'bytes', 'file', 'parsed']) {
  test(`a collection given inline as ${form} survives its parent's renders`, async ({
    page,
    mount,
  }) => {
    const game = await mount('Sokoban', { collection: THREE_LEVELS });
    await page.evaluate(
      ([form, text]) => {
        const levels = [...text.matchAll(/(#.*\n){3}/g)].map(([board]) => ({ board }));
        const forms = {
          text: () => text,
          bytes: () => new TextEncoder().encode(text),
          file: () => new File([text], 'levels.sok'),
          parsed: () => ({ levels: [...levels] }),
        };
        window.changes = [];
        const onLevelChange = (index) => changes.push(index);
        harness.games[0].render({ level: text.match(/(#.*\n){3}/)[0] });
        const render = () => harness.games[0].render({ collection: forms[form](), onLevelChange });
        render();
        setInterval(render, 16);
      },
      [form, THREE_LEVELS],
    );
    await game.expectStatus('playing');
    await game.root.focus();
    await game.press('ArrowRight', 'Enter');
    await expectLevel(game, 2);
    await game.press('ArrowRight');
    await page.waitForTimeout(300);
    await game.press('ArrowRight');
    await game.expectStatus('won');
    expect(await game.events('onEnd')).toMatchObject([{ levelIndex: 0 }, { levelIndex: 1 }]);
    expect(await page.evaluate(() => changes)).toEqual([1]);
  });
}

test('other contents, or a bad index, replace the collection', async ({ mount }) => {
  const game = await mount('Sokoban', { collection: THREE_LEVELS, defaultLevelIndex: 2 });
  await expect(game.part('credit')).toHaveText('Length 3 · The <b>tests</b>');
  await game.render({ collection: 'Nothing here' });
  await game.expectStatus('error');
  await game.render({ defaultLevelIndex: 72 });
  await expect(game.part('card')).toContainText('from 0 to 71');
  const errors = await game.events('onError');
  expect(errors.map(({ code }) => code)).toEqual(['invalid-collection', 'invalid-option']);
});

test('the picker pages through 1,600 levels by key, and lists the bad ones', async ({
  page,
  mount,
}) => {
  const boards = Array.from({ length: 1600 }, (_, index) => corridor(1 + (index % 200)));
  const collection = `Author: The tests\n\n${[...boards, '####\n#@$#\n####'].join('\n\n')}`;
  const game = await mount('Sokoban', { collection, autoFocus: true });
  await game.press('ArrowRight', 'l');
  await expect(levelButton(game, 1)).toBeFocused();
  await expect(levelButton(game, 1)).toHaveText('1 ✓');
  await expect(levelButton(game, 1)).toHaveAccessibleName(/Solved, best 1/);
  await expect(game.part('levels').getByRole('button')).toHaveCount(100);
  await expect(game.part('panel')).toContainText('By The tests');
  await game.part('panel').getByText('Levels that can’t be played: 1').click();
  await expect(game.part('panel').getByText('1 box but 0 goals')).toBeVisible();
  await loadAxe(page);
  expect(await violationsIn(page, '.gamelets')).toEqual([]);

  await levelButton(game, 1).focus();
  await game.press('End', 'PageUp', 'ArrowLeft');
  await expect(levelButton(game, 1499)).toBeFocused();
  await game.press('Enter');
  await expectLevel(game, 1499);
  await expect(game.root).toBeFocused();
});

test('picking the level just won plays it again; opening the picker loses no move', async ({
  mount,
}) => {
  const game = await mount('Sokoban', { autoFocus: true });
  await game.press('ArrowUp', 'l');
  await levelButton(game, 1).click();
  await game.press(...keysOf(BEST_SOLUTION.slice(1)));
  await game.expectStatus('won');
  await game.press('l');
  await levelButton(game, 1).click();
  await expectSummary(game, { outcome: 'playing', moves: 0 });
});

test('a reload opens the level last played, or the next unsolved', async ({ page, mount }) => {
  const props = { collection: THREE_LEVELS, storageKey: 'levels', autoFocus: true };
  const reload = async () => {
    await page.reload();
    return mount('Sokoban', props);
  };
  let game = await mount('Sokoban', { ...props, defaultLevelIndex: 1 });
  await game.press('ArrowRight');
  game = await reload();
  await expectLevel(game, 2);
  await game.press('Enter', 'ArrowRight');
  await game.expectStatus('won');
  game = await reload();
  await expectLevel(game, 3);
  await game.press('l');
  await expect(game.part('panel')).toContainText('Solved: 1 of 3');
});

test('a save opens its own level', async ({ mount }) => {
  const first = await mount('Sokoban', { level: corridor(3), autoFocus: true });
  await first.press('ArrowRight');
  const defaultSave = await first.call('getReplay');
  for (const props of [{ collection: THREE_LEVELS }, {}]) {
    const game = await mount('Sokoban', { ...props, defaultSave });
    expect(await stateOf(game)).toMatchObject({ columns: 7, rows: 3, moves: 1 });
    expect(await game.events('onError')).toEqual([]);
  }
});

test('a bad file loses nothing; a good one plays, dropped or opened', async ({ page, mount }) => {
  const game = await mount('Sokoban', { allowFiles: true, autoFocus: true });
  await game.press('ArrowUp');
  await drop(game, 'notes.txt', 'No level here');
  await expect(game.part('notice')).toContainText('notes.txt can’t be opened.');
  await expectSummary(game, { moves: 1 });
  expect(await game.events('onError')).toMatchObject([{ code: 'invalid-collection' }]);

  await drop(game, 'levels.sok', THREE_LEVELS);
  await expect(game.part('credit')).toContainText('Length 1');
  await expect(game.part('notice')).toHaveCount(0);

  await game.press('o');
  const chooser = page.waitForEvent('filechooser');
  await game.button('Open a level file').click();
  const buffer = Buffer.from(`\ufeff${corridor(9)}`, 'utf16le');
  await (await chooser).setFiles({ name: 'one.xsb', mimeType: 'text/plain', buffer });
  await expect(game.part('panel')).toHaveCount(0);
  expect((await stateOf(game)).columns).toBe(13);
});

test('a seed plays the level that a server would generate', async ({ mount }) => {
  const options = { seed: 'daily', difficulty: 'easy' };
  const game = await mount('Sokoban', options);
  expect((await game.call('getReplay')).setup.level).toBe(generateLevel(options).board);
  await expect(game.button('Levels')).toHaveCount(0);
  await game.render({ ...options, difficulty: 'silly' });
  await expect(game.part('card')).toContainText('difficulty');
});

test('a huge board scrolls with the player, and only his part is drawn and read', async ({
  mount,
}) => {
  const game = await mount('Sokoban', { level: HUGE, autoFocus: true });
  expect(await game.part('box').count()).toBeLessThan(400);
  await expect(game.part('description').locator('li')).toHaveCount(14);
  await game.press(...keysOf('l'.repeat(30)));
  await game.part('camera').evaluate((camera) => camera.getAnimations()[0]?.finished);
  await expect(game.part('player')).toBeInViewport({ ratio: 1 });
  await clickSquare(game, 22, 48);
  await expect.poll(async () => (await stateOf(game)).player).toBe(48 * 100 + 22);
});

test('the classic look has its own sizes and colours, which a host can change', async ({
  mount,
}) => {
  const game = await mount('Sokoban', { theme: 'classic' });
  const board = game.root.getByRole('img');
  expect(await board.boundingBox()).toMatchObject({ width: 420, height: 420 });
  for (const [part, fill] of Object.entries({
    wall: 'rgb(139, 69, 19)',
    floor: 'rgb(245, 222, 179)',
    box: 'rgb(255, 215, 0)',
    goal: 'rgb(255, 99, 71)',
    player: 'rgb(65, 105, 225)',
  })) {
    const shape = game.part(part).locator('path').first();
    await expect(shape).toHaveCSS('fill', fill);
    await expect(shape).toHaveCSS('stroke-width', '2px');
  }

  const box = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';
  const style = { '--gamelets-sokoban-wall': 'red' };
  await game.render({ theme: 'classic', cellSize: 30, style, sprites: { box, goal: 'data:,' } });
  expect(await board.boundingBox()).toMatchObject({ width: 210, height: 210 });
  await expect(game.part('wall')).toHaveCSS('fill', 'rgb(255, 0, 0)');
  await expect(game.part('box').locator('image')).toHaveCount(3);
  await expect.poll(() => game.events('onError')).toMatchObject([{ code: 'load-failed' }]);
  await expect(game.part('goal').locator('path')).toBeVisible();
});

test('autoplay goes on through the campaign', async ({ mount }) => {
  const game = await mount('Sokoban', { autoPlay: true });
  await expect.poll(async () => (await stateOf(game)).boxes, { timeout: 20_000 }).toHaveLength(1);
  expect(await game.events('onEnd')).toEqual([]);
});

test.describe('when code fails to load', () => {
  test.use({ allowedNoise: /ERR_FAILED/ });

  test('the campaign plays on and a collection shows the error', async ({ page, mount }) => {
    await page.route(/levels-/, (route) => route.abort());
    const campaign = await mount('Sokoban', { defaultLevelIndex: 5, autoFocus: true });
    await campaign.press('l', 'ArrowUp');
    await expectSummary(campaign, { moves: 1 });
    await expect.poll(() => campaign.events('onError')).toHaveLength(2);
    const collection = await mount('Sokoban', { collection: THREE_LEVELS });
    await collection.expectStatus('error');
    expect(await collection.events('onError')).toMatchObject([{ code: 'load-failed' }]);
  });
});
