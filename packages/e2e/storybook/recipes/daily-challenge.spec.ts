import { expect, test } from '../../browser/fixtures';
import { demoOf, open, walk } from '../site';

const SOLUTION = 'uuldrdlurrdluurdluldrul';

test('the daily challenge verifies each win, keeps the day’s best and refuses a forgery', async ({
  page,
}) => {
  const game = page.locator('.gamelets');
  const verdict = demoOf(page).locator('output');
  await page.clock.setFixedTime('2030-01-31T12:00:00Z');
  await open(page, 'recipes--daily');
  await walk(game, SOLUTION);
  await expect(verdict).toHaveText('Verified: solved in 23 moves.');
  await page.getByRole('button', { name: 'Play again' }).click();
  await walk(game, `ud${SOLUTION}`);
  await expect(verdict).toHaveText('Verified: solved in 25 moves.');

  await open(page, 'recipes--daily');
  await expect(verdict).toHaveText('Verified: solved in 23 moves.');
  const proof = page.getByLabel('Your proof');
  await proof.fill((await proof.inputValue()).slice(0, -4));
  await expect(verdict).toHaveText(/^Refused/);

  await page.clock.setFixedTime('2030-02-01T12:00:00Z');
  await open(page, 'recipes--daily');
  await expect(verdict).toHaveText('Not solved yet.');
});
