import { expect, test } from '../../browser/fixtures';
import { open, walk } from '../site';

const ONE_PUSH = '#####\n#@$.#\n#####';

const gameOn = (page) => page.locator('.gamelets');

/** Presses the button, then plays with the keys, wherever focus has gone. */
async function playDraft(page) {
  await page.getByRole('button', { name: 'Play these levels' }).click();
  await expect(gameOn(page)).toHaveAttribute('data-status', 'playing');
  await page.keyboard.press('ArrowRight');
  await expect(gameOn(page)).toHaveAttribute('data-status', 'won');
}

test.beforeEach(({ page }) => open(page, 'recipes--levels'));

test('the given levels can be won', async ({ page }) => {
  await walk(gameOn(page), 'drrurd');
  await page.getByRole('button', { name: 'Next level' }).click();
  await walk(gameOn(page), 'urrdlulldurrddlulldr');
  await expect(gameOn(page)).toHaveAttribute('data-status', 'won');
});

test('typed levels play again after a win, and after a dropped file', async ({ page }) => {
  await page.getByLabel('# wall').fill(ONE_PUSH);
  await playDraft(page);
  await playDraft(page);

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['Dropped\n\n#####\n#.$@#\n#####'], 'dropped.sok'));
    return transfer;
  });
  await expect(async () => {
    await gameOn(page).dispatchEvent('drop', { dataTransfer });
    await expect(gameOn(page)).toContainText('Dropped', { timeout: 1000 });
  }).toPass();
  await playDraft(page);
});
