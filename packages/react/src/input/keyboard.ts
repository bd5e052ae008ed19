import type { KeyboardEvent } from 'react';

/**
 * Keys for each intent. A name matches `event.code` (`'KeyW'`, a place on the keyboard) or
 * `event.key` (`'z'`, a letter wherever it is). An empty list unbinds the intent.
 */
export type KeyMap<Intent extends string = string> = {
  readonly [Name in Intent]?: readonly string[];
};

export const ARROW_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

export const REAL_TIME_KEYS = { pause: ['Escape', 'p'], quit: ['q'], options: ['o'] };

/** The intents of a real-time game, besides its steering. */
export type RealTimeIntent = keyof typeof REAL_TIME_KEYS | 'sound' | 'fullScreen';

const TEXT_FIELDS = 'input,textarea,select,[contenteditable]:not([contenteditable=false])';

export function isConfirmKey({ key }: KeyboardEvent): boolean {
  return key === 'Enter' || key === ' ';
}

export function isScrollKey({ key }: KeyboardEvent): boolean {
  return key === ' ' || key.startsWith('Arrow');
}

/** Whether the key belongs to the browser, the page or a control inside the game. */
export function isForOthers(event: KeyboardEvent): boolean {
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

/** The intents bound to a key, in the map's order, which puts movement first. */
export function intentsFor(keys: KeyMap, { code, key }: KeyboardEvent): string[] {
  return Object.keys(keys).filter((intent) =>
    keys[intent]?.some((name) => name === code || name.toLowerCase() === key.toLowerCase()),
  );
}
