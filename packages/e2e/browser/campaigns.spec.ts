import { CAMPAIGN } from '../../../stories/recipes/coffee-rules';
import { solve } from '../../core/src/games/sliding-puzzle/solver';
import { play, slidingPuzzle, snake, startRun } from '../../core/src/index';
import { loadAxe, violationsIn } from './axe';
import { PHONE, centreOf, expect, test, touchScreen } from './fixtures';
import { openRecipe } from './recipes';

const TICK = { type: 'tick' };

/** The turn, if any, that leads to the food by row and then by column. */
function turnToFood({ body: [head], food, columns, direction }) {
  const isInRow = Math.floor(head / columns) === Math.floor(food.cell / columns);
  const wanted = isInRow ? 'left' : 'up';
  return wanted === direction ? undefined : wanted;
}

/** Steers a game that has just begun, by real keys, until it has `score`. Returns its run. */
async function eat(game, options, score) {
  let run = startRun(snake, options);
  const { tickMs } = run.state;
  // Half a step in, a key can't fall on the edge between two.
  let owedMs = tickMs / 2;
  while (run.state.score < score && run.state.outcome === 'playing') {
    const direction = turnToFood(run.state);
    if (direction) {
      await game.page.clock.runFor(owedMs);
      owedMs = 0;
      await game.press(direction === 'up' ? 'ArrowUp' : 'ArrowLeft');
    }
    run = play(run, ...(direction ? [{ type: 'turn', direction }] : []), TICK);
    owedMs += tickMs;
  }
  await game.page.clock.runFor(owedMs);
  return run;
}

async function openFrozen(page, name, props, status = 'ready') {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install({ time: '2027-03-01T12:00:00' });
  const game = await openRecipe(page, name, props);
  await game.expectStatus(status);
  await page.clock.pauseAt('2027-03-01T12:10:00');
  return game;
}

test("the coffee shop's Snake asks for consent, and a verified win earns the code", async ({
  page,
}) => {
  test.slow();
  // The ticket's seed and the prize's code are both drawn this way.
  const drawn = 'c0ffee00-0000-4000-8000-000000000000';
  await page.addInitScript((uuid) => (crypto.randomUUID = () => uuid), drawn);
  const game = await openFrozen(page, 'CoffeeShop', {});
  await game.root.focus();
  await game.press('Enter', 'Space');
  await game.expectStatus('ready');
  await page.getByRole('checkbox').check();
  await game.button('Start brewing').click();
  await game.expectStatus('playing');
  await expect(game.part('display')).toContainText('Target 8Time left 0:45');
  await eat(game, { ...CAMPAIGN, seed: drawn }, 8);
  await game.expectStatus('won');
  await page.clock.resume();
  await expect(game.part('end-screen')).toContainText('8 beans');
  await expect(game.root.locator('code')).toHaveText('BEAN-C0FFEE00');

  await page.getByRole('textbox').fill('half@');
  await game.button('Watch replay').click();
  await game.button('Close replay').click();
  await loadAxe(page);
  expect(await violationsIn(page, '.coffee')).toEqual([]);
  await page.getByRole('textbox').press('End');
  await page.getByRole('textbox').pressSequentially('example.com\n');
  await expect(page.getByText('Thank you.')).toBeFocused();
  expect(await page.evaluate(() => dataLayer.map(({ event }) => event))).toEqual([
    'game_start',
    ...Array(8).fill('game_eat'),
    'game_end',
    'sign_up',
  ]);
  await game.button('Play again').click();
  await game.expectStatus('playing');
});

test('the coffee shop speaks the language of its messages, with its plurals', async ({ page }) => {
  const game = await openFrozen(page, 'CoffeeShop', { messages: { lang: 'ar', dir: 'rtl' } });
  await page.getByRole('checkbox').check();
  await game.button('ابدأ التحضير').click();
  await game.expectStatus('playing');
  await expect(game.part('frame')).toHaveCSS('direction', 'rtl');
  await page.clock.runFor(46_000);
  await expect(game.part('end-screen')).toContainText(/حبات|حبة|حبتان/);
  await expect(game.part('end-screen').getByText('بريدك الإلكتروني')).toBeVisible();
});

test('a daily game is shared as a link, which a friend plays against', async ({
  page,
  context,
}) => {
  test.slow();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const options = { size: 15, food: 'plain', timeLimitMs: 30_000, seed: '2027-03-01' };
  const game = await openFrozen(page, 'BeatMyScore');
  const playFor = async (score) => {
    await game.button('Start').click();
    const run = await eat(game, options, score);
    await page.clock.runFor(30_000);
    return play(run, ...Array(240).fill(TICK)).state.score;
  };
  const theirs = await playFor(3);
  await expect(game.part('card')).toContainText('Daily streak: 1');
  await expect(async () => {
    await game.button('Share').click();
    await expect(game.part('notice')).toContainText('Result copied', { timeout: 1000 });
  }).toPass();
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);

  await page.goto(link.slice(0, -12));
  await expect(game.root.getByRole('alert')).toContainText('This challenge can’t be played');
  await page.goto(link);
  await expect(game.part('display')).toContainText(`Rival ${theirs}`);
  const ours = await playFor(6);
  await expect(game.part('remark')).toHaveText(`You beat your rival by ${ours - theirs}!`);
  await page.getByRole('button', { name: 'Play today’s game' }).click();
  await expect(game.part('display')).toContainText(`Best ${theirs}`);
});

test.describe('the banner, by touch', () => {
  test.use(PHONE);
  /** After the slide that the banner makes itself. */
  const BOARD = { size: { rows: 2, columns: 3 }, tiles: [0, 1, 5, 4, 3, 2] };

  test('is solved in 320×250, and then runs out of time', async ({ page }) => {
    const game = await openFrozen(page, 'Banner', { href: '/book' });
    expect(await game.root.boundingBox()).toMatchObject({ width: 320, height: 250 });
    const touch = await touchScreen(page);
    const swipe = async ({ direction }) => {
      const [dx, dy] = { up: [0, -40], down: [0, 40], left: [-40, 0], right: [40, 0] }[direction];
      const moves = game.part('stat').filter({ hasText: 'Moves' });
      const before = await moves.textContent();
      await page.clock.runFor(1000);
      const tile = slidingPuzzle.events(
        state,
        { direction },
        (state = slidingPuzzle.reduce(state, { type: 'move', direction })),
      )[0].tile;
      await touch.swipe(await centreOf(game.root.locator(`[data-tile="${tile}"]`)), dx, dy);
      await expect(moves).not.toHaveText(before);
    };
    let state = slidingPuzzle.init(BOARD);
    const { actions } = solve(state);
    await game.button('Play').tap();
    for (const action of actions) await swipe(action);
    await expect(page.getByRole('link', { name: 'Book with 20% off' })).toBeInViewport({
      ratio: 1,
    });

    await page.clock.runFor(1000);
    await game.button('Play again').tap();
    await page.clock.runFor(30_000);
    await expect(page.getByRole('link', { name: /Out of time/ })).toHaveAttribute('href', '/book');
  });

  test('comes to its call to action for a viewer who only watches, in their language', async ({
    page,
  }) => {
    const game = await openFrozen(page, 'Banner', { href: '/book', messages: { lang: 'de' } });
    await game.button('Spielen').tap();
    await game.expectStatus('playing');
    await page.clock.runFor(31_000);
    await expect(page.getByRole('link', { name: /Zeit um/ })).toBeInViewport({ ratio: 1 });
  });
});
