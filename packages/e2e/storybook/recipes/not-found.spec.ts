import { expect, test } from '../../browser/fixtures';
import { demoOf, open, walk } from '../site';

test('the 404 level can be won, twice', async ({ page }) => {
  await open(page, 'recipes--not-found-page');
  const ending = demoOf(page).getByText('Still a 404');
  for (let round = 0; round < 2; round++) {
    await walk(page.locator('.gamelets'), 'rrudrrrudrrrrru');
    await expect(ending).toBeVisible();
    await page.getByRole('button', { name: 'Play again' }).click();
    await expect(ending).toBeHidden();
  }
});
