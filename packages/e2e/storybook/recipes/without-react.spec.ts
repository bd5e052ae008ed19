import { solve } from '../../../core/src/games/sliding-puzzle/solver/index.ts';
import { slidingPuzzle } from '../../../core/src/index.ts';
import { expect, test } from '../../browser/fixtures';
import { demoOf, open } from '../site';

test('the puzzle without React slides, undoes, is solved and is played again', async ({ page }) => {
  await open(page, 'recipes--without-react');
  const cells = demoOf(page).locator('.wooden > button');
  const status = demoOf(page).getByRole('status');
  for (let round = 0; round < 2; round++) {
    await expect(status).toHaveText('Moves: 0');
    const before = await cells.allTextContents();
    const gap = before.indexOf('');
    await cells.nth(gap < 3 ? gap + 3 : gap - 3).click();
    await expect(status).toHaveText('Moves: 1');
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(cells).toHaveText(before);

    let state = slidingPuzzle.init({ tiles: before.map(Number) });
    for (const action of solve(state).actions) {
      state = slidingPuzzle.reduce(state, action);
      await cells.nth(state.tiles.indexOf(0)).click();
    }
    await expect(status).toContainText('Solved!');
    await page.getByRole('button', { name: 'New game' }).click();
  }
});
