import { expect, test } from '../../browser/fixtures';
import { demoOf, open, walk } from '../site';

test('the garden can be won, and the keys still work after Again', async ({ page }) => {
  await open(page, 'recipes--reducer');
  const status = demoOf(page).getByRole('status');
  await page.getByRole('application').focus();
  for (let round = 0; round < 2; round++) {
    await walk(page.keyboard, 'uurrdullddrrllurdru');
    await expect(status).toContainText('All is calm');
    await page.getByRole('button', { name: 'Again' }).click();
    await expect(status).toContainText('Moves: 0');
  }
});
