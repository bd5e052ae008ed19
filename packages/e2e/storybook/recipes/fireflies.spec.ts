import { expect, test } from '../../browser/fixtures';
import { demoOf, open } from '../site';

test('the fifth game scores, pauses when left, survives a reload and ends', async ({ page }) => {
  await page.clock.install();
  await open(page, 'recipes--fifth-game');
  const demo = demoOf(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await demo.getByRole('button', { name: 'Start' }).click();
  await page.keyboard.press(await demo.locator('.lit').textContent());
  await expect(demo.getByText('Caught 1')).toBeVisible();
  await page.getByRole('heading', { level: 1 }).click();
  await expect(demo.getByRole('button', { name: 'Resume' })).toBeVisible();

  await page.clock.resume();
  await open(page, 'recipes--fifth-game');
  await demo.getByRole('button', { name: 'Resume' }).click();
  await page.clock.runFor(21_000);
  await expect(demo.getByRole('status')).toHaveText('You caught 1.');
});
