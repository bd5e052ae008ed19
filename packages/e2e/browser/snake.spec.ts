import { expect, test } from './fixtures';
import { begin } from './games';

const turnsOf = async (game) =>
  (await game.call('getReplay')).log.map(([, { direction }]) => direction);

test('keys play it from its start to its end screen, and again', async ({ mount }) => {
  const game = await mount('Snake', { size: 15, edges: 'walls', autoFocus: true });
  for (const [key, direction] of [
    ['ArrowLeft', 'left'],
    ['d', 'right'],
  ]) {
    await game.press('Enter', key);
    await game.expectStatus('lost');
    await expect(game.part('title')).toHaveText('Game over');
    expect(await turnsOf(game)).toEqual([direction]);
  }
  const [first, second] = await game.events('onEnd');
  expect(first.replay.setup.seed).not.toBe(second.replay.setup.seed);
});

test('a quick U-turn keeps both keys, and no key adds a step', async ({ page, mount }) => {
  await page.clock.install();
  const game = await mount('Snake', { seed: 1 });
  await page.clock.pauseAt(Date.now() + 60_000);
  await begin(game);
  await game.press('ArrowLeft', 'ArrowDown', 'ArrowDown');
  expect((await game.call('getReplay')).ticks).toBe(0);
  await page.clock.runFor(300);
  expect(await game.snapshot()).toMatchObject({ status: 'playing', state: { direction: 'down' } });
  expect((await game.call('getReplay')).ticks).toBe(2);
});

test('a click turns it toward the pointer', async ({ mount }) => {
  const game = await mount('Snake', { tickMs: 2000 });
  await game.button('Start').click();
  await game.root.locator('canvas').click({ position: { x: 20, y: 20 } });
  expect(await turnsOf(game)).toEqual(['left']);
});

test('the start screen offers what the host left open, and a legend', async ({ mount }) => {
  const game = await mount('Snake', { tickMs: 500 });
  await expect(game.part('legend').locator('svg')).toHaveCount(4);
  await game.button('Options').click();
  await expect(game.part('choice').locator('span')).toHaveText(['Board', 'Edges', 'Food']);
  for (const [label, choice] of [
    ['Board', 'Small'],
    ['Edges', 'Walls'],
    ['Food', 'Plain'],
  ]) {
    await game.part('panel').getByLabel(label).selectOption(choice);
  }
  await game.press('Escape', 'Enter');
  expect((await game.call('getReplay')).setup).toMatchObject({
    size: { rows: 15, columns: 11 },
    tickMs: 500,
    edges: 'walls',
    food: 'plain',
  });

  await game.render({ seed: 1 });
  await game.expectStatus('ready');
  await expect(game.button('Options')).toHaveCount(0);
});
