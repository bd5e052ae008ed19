import { expect, test } from './fixtures';
import { actionCount } from './games';

const BOARDS = Object.entries({ Sokoban: {}, SlidingPuzzle: { size: 3, seed: 5 } });

async function followHints(game) {
  while ((await game.snapshot()).status === 'playing') {
    await game.press('h');
    await expect(game.part('notice')).toContainText('Next:');
    const [, direction] = /Next: (Up|Down|Left|Right)/.exec(
      await game.part('notice').textContent(),
    );
    await expect(game.part('hint').first()).toBeVisible();
    await game.press(`Arrow${direction}`);
  }
}

for (const [name, props] of BOARDS) {
  test(`${name}: following hints wins, from one worker, and counts as assisted`, async ({
    page,
    mount,
  }) => {
    const game = await mount(name, { ...props, autoFocus: true });
    expect(page.workers()).toHaveLength(0);
    await followHints(game);
    expect(await game.events('onEnd')).toMatchObject([{ outcome: 'won', assisted: true }]);
    await expect(game.part('display')).not.toContainText('Best');
    // The search for par has a worker of its own, which ends with it.
    await expect.poll(() => page.workers().length).toBe(1);
    await game.unmount();
    await expect.poll(() => page.workers().length).toBe(0);
  });

  test(`${name}: Solve plays the rest, and can be stopped`, async ({ page, mount }) => {
    const game = await mount(name, props);
    await game.button('Hint').click();
    await game.button('Solve').click();
    await expect.poll(() => actionCount(game), { intervals: [20] }).toBeGreaterThan(0);
    await game.button('Stop').click();
    const stoppedAt = await actionCount(game);
    await page.waitForTimeout(500);
    expect(await actionCount(game)).toBe(stoppedAt);
    await game.button('Options').click();
    await game.button('Solve').click();
    await game.expectStatus('won');
  });

  test(`${name}: a host can turn hints off`, async ({ page, mount }) => {
    const game = await mount(name, { ...props, hints: false, autoFocus: true });
    await game.press('h');
    await game.call('hint');
    await page.waitForTimeout(300);
    await expect(game.button('Hint').or(game.part('notice'))).toHaveCount(0);
  });

  test.describe('where workers are blocked', () => {
    test.use({ allowedNoise: /Content Security Policy/ });
    test(`${name} still gives hints`, async ({ page, mount }) => {
      await page.goto('/?csp');
      const game = await mount(name, { ...props, autoFocus: true });
      await followHints(game);
      await game.expectStatus('won');
      expect(await game.events('onError')).toEqual([]);
    });
  });
}

test('a move cancels the search, and the run stays unassisted', async ({ page, mount }) => {
  const game = await mount('SlidingPuzzle', { size: 12, seed: 1, autoFocus: true });
  const started = page.waitForEvent('worker');
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await game.press('h');
  await started;
  await expect(game.part('notice')).toHaveText('Thinking…');
  await game.press('ArrowLeft', 'ArrowRight');
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(game.part('notice')).toHaveCount(0);
  expect((await game.call('getReplay')).meta.assisted).toBe(false);
});

test('a lost position is called so, and undone to the last that can be won', async ({ mount }) => {
  const game = await mount('Sokoban', { autoFocus: true });
  // The sixth move pushes a box against the top wall.
  await game.press('ArrowUp', 'ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowUp', 'ArrowUp');
  await game.press('ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'h');
  await expect(game.part('notice')).toContainText('can’t be won');
  await game.button('Undo 5').click();
  expect((await game.snapshot()).summary).toMatchObject({ moves: 5, pushes: 0 });
  await followHints(game);
  await game.expectStatus('won');
});

test('focus stays in the game when the hint’s own button goes', async ({ mount }) => {
  const game = await mount('Sokoban', { autoFocus: true });
  await game.press('h');
  await game.button('Solve').focus();
  await game.press('ArrowUp');
  await expect(game.root).toBeFocused();
});
