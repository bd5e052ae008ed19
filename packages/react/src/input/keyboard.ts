import { CONFIRM } from './commands';
import { isDirection } from './controls';
import type { Router } from './router';

/**
 * Keys for each intent. A name matches `event.code` (`'KeyW'`, a place on the keyboard) or
 * `event.key` (`'z'`, a letter wherever it is). An empty list unbinds the intent.
 */
export type KeyMap<Intent extends string = string> = {
  readonly [Name in Intent]?: readonly string[];
};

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
  readonly currentTarget: HTMLElement;
}

const TEXT_FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';

function isConfirmKey({ key }: KeyPress): boolean {
  return key === 'Enter' || key === ' ';
}

function isScrollKey({ key }: KeyPress): boolean {
  return key === ' ' || key.startsWith('Arrow');
}

/** Whether the key belongs to the browser, the page or a control inside the game. */
function isForOthers(event: KeyPress): boolean {
  const target = event.target as Element;
  return (
    event.defaultPrevented ||
    event.ctrlKey ||
    event.metaKey ||
    event.altKey ||
    event.key === 'Tab' ||
    // React bubbles events out of portals, which a host's end screen may open.
    !event.currentTarget.contains(target) ||
    target.matches(TEXT_FIELDS) ||
    (isConfirmKey(event) && target !== event.currentTarget)
  );
}

function intentsFor(keys: KeyMap, { code, key }: KeyPress): string[] {
  return Object.keys(keys).filter((intent) =>
    keys[intent]?.some((name) => name === code || name.toLowerCase() === key.toLowerCase()),
  );
}

export function pressKey(router: Router, keys: KeyMap, event: KeyPress): void {
  if (isForOthers(event)) return;
  const bound = intentsFor(keys, event);
  // A key that steers never does anything else, in a pause either.
  const steering = bound.find(isDirection);
  const names = steering ? [steering] : [...bound, ...(isConfirmKey(event) ? [CONFIRM] : [])];
  const isUsed = router.press(event.code, names, { isRepeat: event.repeat, isFar: event.shiftKey });
  if (!isUsed && !steering && !isScrollKey(event)) return;
  event.preventDefault();
  // Steering with S must not also set off the page's own shortcut for it.
  event.stopPropagation();
}

export function releaseKey(router: Router, { code }: KeyPress): void {
  router.release(code);
}
