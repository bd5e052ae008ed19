import type { Player } from '../player/contract';
import { isTextField } from '../player/focus';
import { CLOSE, CONFIRM, ESCAPE_IN_DIALOG, intentOfKey, type KeyMap } from '../player/keys';
import { shownStatus, type PlayerState } from '../player/state';
import { isDirection } from './controls';
import { learnKey, letterOf } from './layout';
import { routerOf } from './router';

/** What is read of a key event, the DOM's or React's. */
export interface KeyPress extends Pick<
  KeyboardEvent,
  | 'key'
  | 'code'
  | 'repeat'
  | 'shiftKey'
  | 'ctrlKey'
  | 'metaKey'
  | 'altKey'
  | 'defaultPrevented'
  | 'target'
  | 'preventDefault'
  | 'stopPropagation'
> {
  readonly currentTarget: EventTarget | null;
  readonly nativeEvent?: KeyboardEvent;
}

/** In a host's layout, this part takes the focus that the root takes otherwise. */
export const TAB_STOP = '[data-part=play-area][tabindex]';
const DIALOGS = 'dialog,[role=dialog],[role=alertdialog]';

function isConfirmKey({ key }: KeyPress): boolean {
  return key === 'Enter' || key === ' ';
}

function isScrollKey({ key }: KeyPress): boolean {
  return key === ' ' || key.startsWith('Arrow');
}

/** From the element that has focus outwards, through shadow roots. */
function pathOf(event: KeyPress): Partial<Element>[] {
  return (event.nativeEvent ?? (event as KeyboardEvent)).composedPath();
}

/** Whether the key belongs to the browser, the page or a control inside the game. */
function isForOthers(event: KeyPress): boolean {
  const [target] = pathOf(event);
  return (
    // Some dialogs prevent every Escape before anything in them has heard it.
    (event.defaultPrevented && event.key !== 'Escape') ||
    event.altKey ||
    event.key === 'Tab' ||
    isTextField(target) ||
    (isConfirmKey(event) && target !== event.currentTarget && !target.matches?.(TAB_STOP))
  );
}

function intentsNamed(keys: KeyMap, ...names: string[]): string[] {
  const wanted = names.map((name) => name.toLowerCase());
  return Object.keys(keys).filter((intent) =>
    keys[intent]?.some((name) => wanted.includes(name.toLowerCase())),
  );
}

/** The intents of an unmodified key. One that steers never does anything else, in a pause either. */
export function intentsFor(keys: KeyMap, key: Pick<KeyPress, 'key' | 'code'>): string[] {
  const bound = intentsNamed(keys, key.code, key.key, letterOf(key));
  const steering = bound.find(isDirection);
  return steering ? [steering] : bound;
}

/** All that a key may mean. */
function namesOf(state: PlayerState, event: KeyPress): string[] {
  const { keys } = state;
  const { key, ctrlKey, metaKey, shiftKey } = event;
  if (ctrlKey || metaKey) {
    const held = [ctrlKey && 'Control', metaKey && 'Meta', shiftKey && 'Shift'].filter(Boolean);
    return intentsNamed(keys, [...held, letterOf(event)].join('+'));
  }
  const bound = intentsFor(keys, event);
  const isDialogs =
    key === 'Escape' &&
    (event.defaultPrevented || pathOf(event).some((node) => node.matches?.(DIALOGS)));
  // There Escape closes what is open or pauses, and after that is left to close the dialog.
  if (isDialogs) {
    return shownStatus(state) === 'playing'
      ? [...bound.filter((name) => name !== 'quit'), ...intentsNamed(keys, ESCAPE_IN_DIALOG)]
      : [CLOSE];
  }
  const confirms = isConfirmKey(event) && !bound.some(isDirection);
  return [...bound, intentOfKey(key), ...(confirms ? [CONFIRM] : [])];
}

export function pressKey(player: Player, event: KeyPress): void {
  const router = routerOf(player);
  // A browser's autofill sends key events with no key.
  if (!event.key || isForOthers(event)) return;
  // macOS sends no key-up while Cmd is down.
  if (event.key === 'Meta') router.releaseAll();
  learnKey(event);
  // A paste may follow, and is read by code that has to be fetched.
  if (event.ctrlKey || event.metaKey) player.engage();
  const names = namesOf(player.getState(), event);
  const isUsed = router.press(event.code, names, { isRepeat: event.repeat, isFar: event.shiftKey });
  const wouldScroll = isScrollKey(event) && !event.ctrlKey && !event.metaKey;
  if (!isUsed && !wouldScroll && !names.some(isDirection)) return;
  event.preventDefault();
  // Steering with S must not also set off the page's own shortcut for it.
  event.stopPropagation();
}

export function releaseKey(player: Player, { key, code }: KeyPress): void {
  const router = routerOf(player);
  if (key === 'Meta') router.releaseAll();
  else router.release(code);
}
