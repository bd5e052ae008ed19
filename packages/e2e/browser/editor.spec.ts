import { readFileSync } from 'node:fs';
import { parseCollection } from '../../core/src/games/sokoban';
import { loadAxe, violationsIn } from './axe';
import { mountEditor, ROOM } from './editor';
import { expect, PHONE, test, touchScreen } from './fixtures';

const TITLE = '<b>#1</b> & Zoë';

/** A worker that gives up on a first search, and finds no way in a longer one. */
function slowSolver(page) {
  return page.route('**/solver.worker*', (route) =>
    route.fulfill({
      contentType: 'text/javascript',
      body: `export default ${JSON.stringify("onmessage = ({ data }) => setTimeout(() => postMessage({ status: data[1].timeLimitMs > 3000 ? 'unsolvable' : 'gave-up' }), 700)")}`,
    }),
  );
}

test('it opens on a room that can be played, with its verdict', async ({ page }) => {
  const editor = await mountEditor(page);
  await editor.expectVerdict(/It can be solved in \d+ moves, and no fewer/);
  expect((await editor.events('onVerdict')).at(-1)).toMatchObject({
    status: 'solvable',
    optimal: true,
  });
  expect(await editor.events('onChange')).toEqual([]);
});

test('a drag paints or moves a piece, and is one undo step', async ({ page }) => {
  const editor = await mountEditor(page, { defaultValue: ROOM });
  await editor.stroke([1, 1], [1, 5]);
  expect(await editor.board()).toBe('#######\n#######\n# @$. #\n#     #\n#######');
  await editor.stroke([2, 3], [2, 4]);
  await editor.press('3');
  await editor.stroke([2, 2]);
  expect(await editor.board()).toBe('#######\n#######\n# + * #\n#     #\n#######');
  await editor.press('Control+z', 'u');
  await editor.button('Undo').click();
  expect(await editor.board()).toBe(ROOM);
  await editor.button('Redo').click();
  expect(await editor.board()).toContain('#######\n#######');
});

test('keys alone draw, drag and erase, and each edit and verdict is announced', async ({
  page,
}) => {
  const editor = await mountEditor(page, { defaultValue: ROOM, autoFocus: true });
  await editor.press('ArrowDown', 'ArrowRight', '4', 'Space');
  await expect(editor.part('announcer')).toContainText('Row 2, column 2: Box.');
  await expect(editor.part('announcer')).toContainText('more boxes (2) than goals (1)');
  await page.keyboard.down('Shift');
  await editor.press('ArrowRight', 'ArrowRight');
  await page.keyboard.up('Shift');
  expect(await editor.board()).toContain('#  $  #');
  await editor.press('Delete');
  expect(await editor.board()).toBe(ROOM);
  expect(await editor.events('onChange')).toHaveLength(3);
});

test('each problem is said in the language and marked, as the game says it', async ({
  page,
  mount,
}) => {
  const messages = { 'sokoban.open-wall': 'Offen: {row}/{column}' };
  const editor = await mountEditor(page, { defaultValue: ROOM, messages });
  await editor.stroke([2, 3], [1, 3]);
  await editor.expectVerdict('The box at row 2, column 4 can never reach a goal.');
  await expect(editor.part('problem-squares')).toHaveAttribute('d', /^M120,40m[^M]*$/);
  await editor.press('2');
  await editor.stroke([2, 0]);
  await editor.expectVerdict('Offen: 3/1');
  await expect(editor.button('Play')).toBeDisabled();
  await editor.button('Dead squares').click();
  await expect(editor.part('dead-squares')).toHaveAttribute('d', /M40,40m/);
  const game = await mount('Sokoban', { level: await editor.board(), messages });
  await expect(game.part('card')).toContainText('Offen: 3/1');
});

test('the shape tools resize, turn and close the board', async ({ page }) => {
  const editor = await mountEditor(page, { defaultValue: '@$.' });
  await editor.button('Shape').click();
  await editor.button('Close the wall').click();
  expect(await editor.board()).toBe('#####\n#@$.#\n#   #\n#####');
  await editor.button('Remove the bottom row').click();
  await editor.button('Add a column on the left').click();
  await editor.button('Flip').click();
  await editor.button('Turn').click();
  expect(await editor.board()).toBe('###\n#.#\n#$#\n#@#\n# #\n###');
  await editor.expectVerdict('in 1 move,');
});

test('a search is cancelled by a stroke, and can be made longer', async ({ page }) => {
  await slowSolver(page);
  const editor = await mountEditor(page, { defaultValue: ROOM });
  await editor.expectVerdict('No solution found yet');
  await editor.button('Search longer').click();
  await editor.stroke([1, 1]);
  await editor.expectVerdict('No solution found yet');
  expect((await editor.events('onVerdict')).map(({ status }) => status)).not.toContain(
    'unsolvable',
  );
  await editor.button('Search longer').click();
  await editor.expectVerdict('It can’t be solved.');
});

test("the author's own win makes an unknown level solvable, but not the fewest", async ({
  page,
}) => {
  await slowSolver(page);
  const editor = await mountEditor(page, { defaultValue: ROOM });
  await editor.expectVerdict('No solution found yet');
  await editor.button('Play').click();
  await editor.trial.expectStatus('playing');
  await editor.press('ArrowUp', 'ArrowDown', 'ArrowRight');
  await editor.trial.expectStatus('won');
  await editor.trial.button('Back to the editor').click();
  await editor.expectVerdict('It can be solved in 3 moves.');
  await expect(editor.part('play-area')).toBeFocused();
  expect((await editor.events('onVerdict')).at(-1)).toEqual({
    status: 'solvable',
    solution: 'udR',
    optimal: false,
  });
  expect(await editor.events('onChange')).toEqual([]);
  await editor.button('Watch solution').click();
  await expect(editor.trial.root).toHaveAttribute('data-mode', 'replay');
  await editor.trial.expectStatus('won');
});

test('a link opens the level with its title, author and par, and leaves the draft', async ({
  page,
}) => {
  await page.goto('/?token=secret');
  let editor = await mountEditor(page, { defaultValue: ROOM, share: true });
  await editor.button('Share').click();
  await page.getByLabel('Title').fill(TITLE);
  await page.getByLabel('Author').fill('Class 4');
  const field = page.getByLabel('Link to this level');
  await expect(field).toHaveValue(/^[^?]+#L1\..*Class/);
  const link = await field.inputValue();

  await page.goto(`${link}).`);
  editor = await mountEditor(page, { share: true });
  await expect(editor.trial.part('credit')).toHaveText(`${TITLE} · Class 4`);
  await editor.trial.part('play-area').press('ArrowRight');
  await expect(editor.trial.part('card')).toContainText('Par: 1');
  expect(await editor.events('onChange')).toEqual([]);
  await editor.trial.button('Edit this level').click();
  expect(await editor.board()).toBe(ROOM);

  await page.goto(link.slice(0, -9));
  await expect(editor.part('notice')).toContainText('This link is cut short');
  expect(await editor.events('onError')).toMatchObject([{ code: 'invalid-collection' }]);
});

test('a file opens at the level picked, and the download reads back the same', async ({ page }) => {
  const editor = await mountEditor(page);
  const huge = ['#'.repeat(60), `#@$.${' '.repeat(55)}#`, '#'.repeat(60)].join('\n');
  const text = `Draft\n#####\n# $.#\n#####\n\nHall\n${huge}\n\nZoë\n${ROOM}\n`;
  async function open(label) {
    await editor.button('Files').click();
    await editor.root.locator('[type=file]').setInputFiles({
      name: 'a.sok',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${text}`),
    });
    await page.getByLabel('Choose a level').selectOption({ label });
    await editor.button('Open this level').click();
  }
  await open('1. Draft');
  await editor.expectVerdict('The level needs a player.');
  await open('2. Hall');
  await expect(editor.part('notice')).toContainText('Hall is too large');
  expect(await editor.board()).toBe('#####\n# $.#\n#####');
  await open('3. Zoë');
  await editor.expectVerdict('1 move');
  await editor.button('Files').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    editor.button('Download .sok').click(),
  ]);
  expect(parseCollection(readFileSync(await download.path())).levels).toEqual([
    { title: 'Zoë', author: '', board: ROOM, solutions: ['R'] },
  ]);
  await page.getByLabel('Paste a level').fill('no level here');
  await editor.button('Open the text').click();
  await expect(editor.root.getByRole('alert')).toContainText('No level found');
});

test('the draft survives a reload and a second tab, and a new one can be undone', async ({
  page,
  context,
}) => {
  let editor = await mountEditor(page, { defaultValue: ROOM, storageKey: 'k' });
  await editor.stroke([1, 1]);
  const drawn = await editor.board();
  await page.reload();
  editor = await mountEditor(page, { defaultValue: ROOM, storageKey: 'k' });
  expect(await editor.board()).toBe(drawn);
  await editor.button('New').click();
  await editor.button('Easy').click();
  await expect.poll(() => editor.board()).not.toBe(drawn);
  await editor.expectVerdict('It can be solved');
  await editor.button('Undo').click();
  expect(await editor.board()).toBe(drawn);

  const other = await mountEditor(await context.newPage(), { storageKey: 'k' });
  await other.button('New').click();
  await other.button('Empty room').click();
  await editor.expectVerdict('The level needs a player.');
  await editor.button('Undo').click();
  expect(await editor.board()).toBe(drawn);
});

test('a controlled board is what the host says', async ({ page }) => {
  const editor = await mountEditor(page, { value: ROOM });
  await editor.stroke([2, 4]);
  await editor.expectVerdict('1 move');
  await editor.render({ value: await editor.board() });
  await editor.expectVerdict('more boxes (1) than goals (0)');
  await editor.render({ value: '#'.repeat(51) });
  expect(await editor.events('onError')).toMatchObject([{ code: 'too-large' }]);
});

test.describe('at 320 px', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test('a finger draws, a large board zooms, and every screen fits and passes axe', async ({
    page,
  }) => {
    const wide = [
      '#'.repeat(30),
      `#@$.${' '.repeat(25)}#`,
      ...Array(20).fill(`#${' '.repeat(28)}#`),
      '#'.repeat(30),
    ];
    const editor = await mountEditor(page, { defaultValue: wide.join('\n'), share: true });
    await loadAxe(page);
    await editor.button('Zoom').tap();
    await editor.part('play-area').scrollIntoViewIfNeeded();
    const [from, to] = [await editor.square(3, 3), await editor.square(6, 3)];
    expect(to.y - from.y).toBeGreaterThan(3 * 24);
    await (await touchScreen(page)).swipe(from, 0, to.y - from.y, 400);
    await expect.poll(async () => (await editor.board())?.match(/^# {2}# /gm)?.length).toBe(4);
    for (const name of ['Shape', 'New', 'Files', 'Share', 'Play']) {
      if (await editor.part('panel').count()) await editor.button('Close').tap();
      await editor.button(name).tap();
      await page.waitForTimeout(400);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(320);
      expect(await violationsIn(page, 'main'), name).toEqual([]);
    }
  });
});
