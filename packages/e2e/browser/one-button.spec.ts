import { centreOf, expect, PHONE, test, touchScreen } from './fixtures';

const scoreOf = async (game) => (await game.snapshot()).summary.score;

async function start(game) {
  await game.call('start');
  await game.expectStatus('playing');
  return centreOf(game.part('board'));
}

async function clickWithWobble({ mouse }, { x, y }) {
  await mouse.move(x, y);
  await mouse.down();
  await mouse.move(x + 3, y + 2, { steps: 6 });
  await mouse.up();
}

test('a click with a wobble presses the one button once', async ({ mount, page }) => {
  const game = await mount('OneButton');
  await clickWithWobble(page, await start(game));
  expect(await scoreOf(game)).toBe(1);
});

test('a click with a wobble is one down and one up to pointer', async ({ mount, page }) => {
  const game = await mount('OneButton');
  await page.evaluate(() => {
    window.phases = [];
    harness.games[0].render({ pointer: ({ phase }) => (phases.push(phase), []) });
  });
  await clickWithWobble(page, await start(game));
  const phases = await page.evaluate(() => window.phases);
  expect(phases.filter((phase) => phase !== 'move')).toEqual(['down', 'up']);
});

test('timeLimitMs and targetScore reach the rules, and not the page', async ({ mount }) => {
  const game = await mount('OneButton', { timeLimitMs: 30_000, targetScore: 2 });
  await start(game);
  await game.press('Space', 'Space');
  await game.expectStatus('won');
  const { setup } = await game.call('getReplay');
  expect(setup).toEqual({ timeLimitMs: 30_000, targetScore: 2 });
  const attributes = await game.root.evaluate((root) => root.getAttributeNames().join());
  expect(attributes).not.toMatch(/timelimit|targetscore/i);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a touch presses the one button as it lands', async ({ mount, page }) => {
    const game = await mount('OneButton');
    const touch = await touchScreen(page);
    await touch.down(await start(game));
    await expect.poll(() => scoreOf(game)).toBe(1);
    await touch.up();
    expect(await scoreOf(game)).toBe(1);
  });
});
