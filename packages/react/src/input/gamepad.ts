import type { Player } from '../player/contract';
import { hasFocus, hasOpenPanel } from '../player/focus';
import { CONFIRM } from '../player/keys';
import { listen, together, type CleanUp } from '../player/listen';
import { connectedPads } from './connected-pads';
import { isDirection } from './controls';
import { routerOf } from './router';

/** Buttons of the standard layout, and what each may mean. */
const BUTTON_NAMES: Readonly<Record<number, readonly string[]>> = {
  0: [CONFIRM],
  1: ['undo'],
  2: ['redo'],
  3: ['hint'],
  8: ['restart', 'quit'],
  9: ['pause', CONFIRM],
  12: ['up'],
  13: ['down'],
  14: ['left'],
  15: ['right'],
};
/** The buttons of a game's controls that are no directions, in the order of its definition. */
const CONTROL_BUTTONS = [[0, 7], [6], [5], [4], [2], [3], [1]];
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const STICK_DEAD_ZONE = 0.5;

/** With no mapping, any axis may be a pedal or a trigger that rests at one end. */
function isMapped(pad: Gamepad): boolean {
  return pad.mapping !== '';
}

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

/** Polls gamepads, but only while one is connected and the game has focus. */
export function watchGamepads(player: Player, element: HTMLElement): CleanUp {
  const router = routerOf(player);
  const page = element.ownerDocument;
  const view = page.defaultView ?? window;
  let down = new Set<number>();
  let frame: number | undefined;

  function namesOf(button: number): string[] {
    const { definition, pace } = player.getState();
    const controls = Object.keys(definition.controls)
      .filter((name) => !isDirection(name))
      .filter((_, index) => CONTROL_BUTTONS[index]?.includes(button));
    const names = [...controls, ...(BUTTON_NAMES[button] ?? [])];
    // A real-time game's restart couldn't be undone.
    return names.filter((name) => name !== 'restart' || pace.hasHistory);
  }

  const poll = (isFirst?: boolean): void => {
    const pads = page.hasFocus() && hasFocus(element) ? connectedPads(view).filter(isMapped) : [];
    const pressed = pressedButtons(pads);
    for (const button of down) if (!pressed.has(button)) router.release(`gamepad ${button}`);
    // A button that was down before the game had focus was meant for something else, and a panel
    // hides the board.
    const isBarred = isFirst || hasOpenPanel(element);
    for (const button of pressed) {
      if (!down.has(button) && !isBarred) router.press(`gamepad ${button}`, namesOf(button));
    }
    down = pressed;
    frame = pads.length > 0 ? requestAnimationFrame(() => poll()) : undefined;
  };

  const wake = (): void => {
    if (frame === undefined) poll(true);
  };
  wake();
  return together(
    listen(element, 'focusin', wake),
    listen(page, 'focusin', wake),
    listen(view, 'gamepadconnected', wake),
    () => {
      if (frame !== undefined) cancelAnimationFrame(frame);
    },
  );
}
