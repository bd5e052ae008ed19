import { expect } from './fixtures';

export const DPAD = { ArrowUp: 12, ArrowLeft: 14, ArrowRight: 15 };

/** Headless Chromium has no gamepads, so this one is acted out. */
export function connectGamepad(page) {
  return page.evaluate(() => {
    const pad = {
      mapping: 'standard',
      axes: [0, 0],
      buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
    };
    Object.assign(window, { pad, polls: 0 });
    navigator.getGamepads = () => {
      window.polls++;
      return [null, pad];
    };
    dispatchEvent(new Event('gamepadconnected'));
  });
}

export async function afterPolls(page, change = () => {}, argument?) {
  await page.evaluate(change, argument);
  const before = await page.evaluate(() => polls);
  await expect.poll(() => page.evaluate(() => polls)).toBeGreaterThan(before + 2);
}

export async function pressButton(page, button) {
  for (const pressed of [true, false]) {
    await afterPolls(page, ([button, pressed]) => (pad.buttons[button].pressed = pressed), [
      button,
      pressed,
    ]);
  }
}
