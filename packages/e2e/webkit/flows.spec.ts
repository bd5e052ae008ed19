import { EVERY_GAME, GAMES } from '../browser/games';
import { expect, test } from './webkit';

for (const { name, props, key, winningKeys } of EVERY_GAME) {
  test(`${name} is played, paused, ended and watched`, async ({ webKit }) => {
    const expectStatus = (status) => expect.poll(() => webKit.status()).toBe(status);
    await webKit.mount(name, props);
    await webKit.call('focus');
    if (!winningKeys) await webKit.click('[data-intent=start]');
    await expectStatus('playing');
    await webKit.press('p');
    await expectStatus('paused');
    await webKit.press('Enter');
    await expectStatus('playing');
    if (winningKeys) {
      await webKit.press(winningKeys[0], 'z', ...winningKeys);
    } else {
      await webKit.press(key);
      await webKit.call('dispatch', ...Array(4000).fill({ type: 'tick' }));
    }
    await expectStatus(winningKeys ? 'won' : 'lost');
    await webKit.click('[data-intent=watch]');
    await webKit.click('[data-part=playback] [data-intent=close]');
    await webKit.click('[data-intent=playAgain]');
    await expectStatus('playing');
  });
}

test('a hint comes from the solver, and a save outlives the page', async ({ webKit }) => {
  const props = { ...GAMES[0].props, storageKey: 'webkit' };
  const score = async () => (await webKit.call('getState')).summary.score;
  await webKit.mount('Sokoban', props);
  await webKit.click('[data-intent=hint]');
  await expect
    .poll(() => webKit.evaluate(() => !!document.querySelector('[data-part=hint]')))
    .toBe(true);
  await webKit.press('ArrowRight');
  await expect.poll(score).toBe(1);
  await webKit.call('pause');
  await expect.poll(() => webKit.evaluate(() => localStorage.getItem('webkit'))).not.toBeNull();
  await webKit.open();
  await webKit.mount('Sokoban', props);
  await expect.poll(score).toBe(1);
});

test('a banner keeps its stage, and has its commands in a menu', async ({ webKit }) => {
  await webKit.mount('SlidingPuzzle', { ...GAMES[1].props, style: { width: 320, height: 250 } });
  const stage = () => document.querySelector('[data-part=stage]').offsetHeight;
  await expect.poll(() => webKit.evaluate(stage)).toBeGreaterThanOrEqual(175);
  await webKit.click('[data-tile="4"]');
  await webKit.click('[data-intent=menu]');
  expect((await webKit.call('getState')).summary.score).toBe(1);
  await webKit.click('[data-part=menu] [data-intent=undo]');
  await expect.poll(async () => (await webKit.call('getState')).summary.score).toBe(0);
});
