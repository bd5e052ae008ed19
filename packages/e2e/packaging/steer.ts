import type { Page } from '@playwright/test';
import { createAutopilot } from '../../core/src/games/snake/autopilot/index.ts';
import { play, snake, startRun } from '../../core/src/index.ts';

const KEYS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };

/**
 * Clicks `button`, whose ticket begins a game of Snake. Steers it by real keys until it has `score`,
 * and then lets it end. The page's clock must be installed, and runs far faster than a real one.
 */
export async function playTicket(page: Page, button: string, score: number, onTicket = () => {}) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  const answer = page.waitForResponse(/\/tickets?$/);
  await page.getByRole('button', { name: button }).click();
  let run = startRun(snake, (await (await answer).json()).options);
  await page.locator('[data-status=playing]').waitFor();
  onTicket();
  // The way that it is heading already. Any move ends the wait before the first step.
  await page.keyboard.press('ArrowUp');

  const autopilot = createAutopilot();
  // Half a step in, a key can't fall on the edge between two.
  let owedMs = run.state.tickMs / 2;
  while (run.state.outcome === 'playing') {
    const turns = run.state.score < score ? autopilot(run.state) : [];
    for (const { direction } of turns) {
      await page.clock.runFor(owedMs);
      owedMs = 0;
      await page.keyboard.press(KEYS[direction]);
    }
    owedMs += run.state.tickMs;
    run = play(run, ...turns, { type: 'tick' });
  }
  await page.clock.runFor(owedMs);
  await page.clock.resume();
  return run.state.score;
}
