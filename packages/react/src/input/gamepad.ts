import { listen } from '../store/presence';
import { CONFIRM, type Send } from './intents';

/** Buttons of the standard layout, each with its intents in the order that they are tried. */
const BUTTON_INTENTS: Readonly<Record<number, readonly string[]>> = {
  0: ['fire', CONFIRM],
  1: ['undo'],
  2: ['redo'],
  3: ['hint'],
  7: ['fire'],
  8: ['restart', 'quit'],
  9: ['pause', CONFIRM],
  12: ['up'],
  13: ['down'],
  14: ['left'],
  15: ['right'],
};
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const STICK_DEAD_ZONE = 0.5;

function pressedButtons(pads: readonly Gamepad[]): Set<number> {
  const pressed = new Set<number>();
  for (const { buttons, axes } of pads) {
    buttons.forEach((button, index) => button.pressed && pressed.add(index));
    const [x = 0, y = 0] = axes;
    // The stick's stronger axis alone counts, or a slanted push would turn twice.
    if (Math.max(Math.abs(x), Math.abs(y)) < STICK_DEAD_ZONE) continue;
    if (Math.abs(x) > Math.abs(y)) pressed.add(x < 0 ? LEFT : RIGHT);
    else pressed.add(y < 0 ? UP : DOWN);
  }
  return pressed;
}

/** Polls gamepads, but only while one is connected and `element` has focus. */
export function watchGamepads(element: HTMLElement, send: Send): () => void {
  const page = element.ownerDocument;
  const view = page.defaultView ?? window;
  /** The buttons that are down, each with the intent that it set off. */
  const held = new Map<number, string | undefined>();
  let frame: number | undefined;

  function poll(isFirst?: boolean): void {
    const hasFocus = page.hasFocus() && element.matches(':focus-within');
    const pads = hasFocus ? view.navigator.getGamepads().filter((pad) => pad !== null) : [];
    const pressed = pressedButtons(pads);
    for (const [button, intent] of held) {
      if (pressed.has(button)) continue;
      held.delete(button);
      if (intent) send(intent, false);
    }
    for (const button of pressed) {
      if (held.has(button)) continue;
      // A button that was down before the game had focus was meant for something else.
      held.set(
        button,
        isFirst ? undefined : BUTTON_INTENTS[button]?.find((name) => send(name, true)),
      );
    }
    frame = pads.length > 0 ? requestAnimationFrame(() => poll()) : undefined;
  }

  const wake = (): void => {
    if (frame === undefined) poll(true);
  };
  const cleanUps = [listen(element, 'focusin', wake), listen(view, 'gamepadconnected', wake)];
  wake();
  return () => {
    cleanUps.forEach((cleanUp) => cleanUp());
    if (frame !== undefined) cancelAnimationFrame(frame);
  };
}
