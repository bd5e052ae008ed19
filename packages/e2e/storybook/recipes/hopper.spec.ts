import { expect, Game, test } from '../../browser/fixtures';
import { open } from '../site';

test('the hopper is played by one button to its end, twice', async ({ page }) => {
  await open(page, 'recipes--own-element');
  const game = new Game(page, 0);
  for (const button of ['Start', 'Play again']) {
    await game.button(button).click();
    await game.root.locator('canvas').click();
    await game.expectStatus('lost');
    const { log } = await page.locator('my-hopper').evaluate((tag) => tag.game.getReplay());
    expect(log).toMatchObject([[expect.any(Number), { type: 'hop' }]]);
    await page.waitForTimeout(700);
  }
});
