import { expect, test } from '../../browser/fixtures';
import { demoOf, open } from '../site';

test('the poster gives its code, and can be shaken up again', async ({ page }) => {
  test.slow();
  await open(page, 'recipes--branded');
  const ending = demoOf(page).getByText('Your code is FIZZ10');
  for (let round = 0; round < 2; round++) {
    await page.locator('.gamelets').press('h');
    await page.getByRole('button', { name: 'Solve' }).click();
    await expect(ending).toBeVisible({ timeout: 60_000 });
    await page.getByRole('button', { name: 'Shake it up again' }).click();
    await expect(ending).toBeHidden();
  }
});
