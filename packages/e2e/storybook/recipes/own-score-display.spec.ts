import { expect, test } from '../../browser/fixtures';
import { open } from '../site';

test('the host’s own display follows the score, in full screen too', async ({ page }) => {
  await open(page, 'recipes--score-display');
  const score = page.getByRole('definition').first();
  await page.getByRole('button', { name: 'Full screen' }).click();
  await expect(page.locator(':fullscreen').getByRole('definition').first()).toBeInViewport();
  for (let round = 0; round < 2; round++) {
    await page.getByRole('button', { name: 'New game' }).click();
    await expect(score).toHaveText('0000');
    await page.keyboard.down('Space');
    await expect(score).not.toHaveText('0000');
    await page.keyboard.up('Space');
  }
  await page.getByRole('button', { name: 'Full screen' }).click();
  await expect(page.locator(':fullscreen')).toHaveCount(0);
});
