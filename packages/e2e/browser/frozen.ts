// For the games on canvas: a clock that moves only when a test says so, and what is on the canvas.
import type { Page } from '@playwright/test';
import { engage, mountGame, type Game } from './fixtures';

/** Its art and effects have arrived by the time that the clock stops. */
export async function mountFrozen(page: Page, name: string, props: object = {}) {
  await page.clock.install();
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  const effects = page.waitForRequest('**/effects*');
  const game = await mountGame(page, name, { autoFocus: true, ...props });
  await engage(game);
  await effects;
  await page.evaluate(async (urls) => {
    await Promise.all(urls.map((url) => import(url)));
    // Until React has rendered, and then until the new painter has been given its size.
    await new Promise((resolve) => requestIdleCallback(resolve));
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((resolve) => {
        const observer = new ResizeObserver(() => resolve(observer.disconnect()));
        observer.observe(document.body);
      });
      await new Promise((resolve) => setTimeout(resolve));
    }
  }, scripts);
  await page.clock.pauseAt(Date.now() + 60_000);
  return game;
}

export async function startFrozen(page: Page, name: string, props?: object) {
  const game = await mountFrozen(page, name, props);
  await game.press('Enter');
  await game.expectStatus('playing');
  return game;
}

export const stateOf = async (game: Game) => (await game.snapshot()).state;

/** Plays ticks at once until `isDone` holds of `state`. A snake is steered by its autopilot. */
export function playUntil(game: Game, isDone: string, isSteered = true) {
  return game.page.evaluate(
    ([isDone, isSteered]) => {
      const { handle } = harness.games[0];
      const pilot = isSteered ? harness.createSnakePilot() : () => [];
      const holds = new Function('state', `return ${isDone}`);
      for (let tick = 0; tick < 10_000; tick++) {
        const { state } = handle.getState();
        if (holds(state)) return;
        handle.dispatch(...pilot(state), { type: 'tick' });
      }
      throw new Error(`Never reached: ${isDone}`);
    },
    [isDone, isSteered],
  );
}

export const pictureOf = (game: Game) =>
  game.root.locator('canvas').evaluate((each) => each.toDataURL());

/** How many CSS pixels have a colour, between two shares of the canvas's height. */
export function areaOf(game: Game, color: number[], top = 0, bottom = 1) {
  return game.root.locator('canvas').evaluate(
    (canvas, [color, top, bottom]) => {
      const { width, height } = canvas;
      const copy = new OffscreenCanvas(width, height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, top * height, width, (bottom - top) * height);
      let count = 0;
      for (let at = 0; at < data.length; at += 4) {
        if (color.every((value, channel) => Math.abs(data[at + channel] - value) < 40)) count++;
      }
      return count / devicePixelRatio ** 2;
    },
    [color, top, bottom],
  );
}
