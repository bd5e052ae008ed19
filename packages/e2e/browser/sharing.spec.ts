import { expect, Game, test } from './fixtures';
import { finish, GAMES } from './games';

const [SOKOBAN, PUZZLE, , SNAKE] = GAMES;

async function shareOf(game) {
  await game.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.button('Share').click();
  await expect(game.part('notice')).toContainText('Result copied');
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test('the text tells the game, and the link keeps the route and drops every query', async ({
  page,
  mount,
  baseURL,
}) => {
  await page.goto('/?token=secret#/games/daily?email=a@example.com');
  const collection = `#####\n#@$.#\n#####\n\n${SOKOBAN.props.level}\n\nSolution\nrRR`;
  const game = await mount('Sokoban', { collection, defaultLevelIndex: 1, share: true });
  await finish(game, SOKOBAN);
  expect((await shareOf(game)).split('\n')).toEqual([
    'Sokoban · Level 2',
    'Moves: 3, pushes: 2 · Par: 3 · ★★★',
    '📦⬜🟨🟩',
    `${baseURL}/#/games/daily`,
  ]);
  await game.button('Play again').click();
  await expect(game.part('notice')).toHaveCount(0);
});

test("the share sheet gets the host's link, and one that refuses gives way to copying", async ({
  page,
  mount,
}) => {
  const game = await mount(PUZZLE.name);
  await page.evaluate((props) => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException('No', 'NotAllowedError');
    };
    harness.games[0].render({ ...props, share: ({ moves }) => `/beat/${moves}` });
  }, PUZZLE.props);
  await finish(game, PUZZLE);
  expect(await shareOf(game)).toContain(`${page.url()}beat/3`);
  expect(await page.evaluate(() => shared.url)).toBe(`${page.url()}beat/3`);
});

test.describe(() => {
  test.use({ allowedNoise: /ermissions policy/ });

  test("in another site's frame, the result is copied, or else shown", async ({
    page,
    baseURL,
  }) => {
    await page.goto('/');
    await page.setContent(
      `<textarea></textarea><iframe width="500" height="650" src="${baseURL.replace('127.0.0.1', 'localhost')}"></iframe>`,
    );
    const frame = page.frames()[1];
    await frame.evaluate(
      (props) => void harness.mount('Sokoban', { ...props, share: true }),
      SOKOBAN.props,
    );
    const game = new Game(frame, 0);
    for (const key of SOKOBAN.winningKeys) await game.root.press(key);
    await game.button('Share').click();
    await expect(game.part('notice')).toContainText('Result copied');
    await page.locator('textarea').press('Control+v');
    await expect(page.locator('textarea')).toHaveValue(/^Sokoban\nMoves: 3/);
    await frame.evaluate(() => (document.execCommand = () => false));
    await game.button('Share').click();
    await expect(game.root.getByLabel('Copy this')).toHaveValue(/^Sokoban\nMoves: 3/);
  });
});

test('a game of any mode on offer is a challenge, with a stray bracket too, and says who won', async ({
  page,
  mount,
}) => {
  const game = await mount('Snake', { modes: ['classic', 'maze'] });
  await game.button(/^Maze/).click();
  await finish(game, SNAKE);
  const link = await page.evaluate(() =>
    harness.core.encodeReplay(harness.games[0].handle.getReplay()),
  );
  await game.render({ modes: ['classic', 'maze'], challenge: `${link}).` });
  await expect(game.part('card')).toContainText(
    /A challenge! Your rival scored \d+\. Every second apple/,
  );
  await finish(game, SNAKE);
  await expect(game.part('title')).toHaveText('It’s a tie!');
  expect((await game.events('onEnd')).at(-1)).toMatchObject({
    newBest: false,
    challenge: { winner: 'tie' },
  });
  await game.render({ modes: ['classic', 'rush'], challenge: link });
  await expect(game.part('card')).toContainText('This challenge can’t be played');
});
