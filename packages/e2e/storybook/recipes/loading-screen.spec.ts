import { expect, test } from '../../browser/fixtures';
import { demoOf, open } from '../site';

test('the job ends without taking the game away, and can begin again', async ({ page }) => {
  await page.clock.install();
  await open(page, 'recipes--loading');
  const game = page.locator('.gamelets');
  const heading = demoOf(page).getByRole('heading');
  await game.press('Enter');
  await game.press('p');
  for (let round = 0; round < 2; round++) {
    await expect(async () => {
      await page.clock.fastForward(1000);
      expect(await heading.textContent()).toBe('Your export is ready');
    }).toPass({ intervals: [0] });
    await expect(game).toHaveAttribute('data-status', 'paused');
    await page.getByRole('button', { name: 'Continue' }).click();
    await expect(heading).toHaveText('Preparing your export…');
  }
});
