import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const PATIENCE_MS = 20_000;

export const main = document.querySelector('main')!;
const root = createRoot(main);

/** Every data attribute that a game has shown, as `data-mode` and as `data-mode="play"`. */
export const seenAttributes = new Set<string>();

function look(): void {
  for (const element of main.querySelectorAll('.gamelets, .gamelets *')) {
    for (const { name, value } of element.attributes) {
      if (name.startsWith('data-')) seenAttributes.add(name).add(`${name}="${value}"`);
    }
  }
  const slot = /\{\w+\}/.exec(main.innerHTML);
  if (slot) throw new Error(`The slot ${slot[0]} was not filled`);
}

export function show(node: ReactNode): void {
  flushSync(() => root.render(node));
  look();
}

export function clear(): void {
  flushSync(() => root.render(null));
}

export function same<Value>(actual: Value, expected: Value): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`Expected ${wanted}, but got ${got}`);
}

export async function until<Value>(find: () => Value, what = String(find)) {
  const deadline = performance.now() + PATIENCE_MS;
  while (performance.now() < deadline) {
    const found = find();
    look();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Waited in vain for ${what}`);
}

export const find = (selector: string) =>
  until(() => main.querySelector<HTMLElement>(selector), selector);
export const untilStatus = (status: string) => find(`.gamelets[data-status="${status}"]`);
export const untilText = (text: string) => until(() => main.textContent?.includes(text), text);

/** Presses and releases a letter key where focus is. */
export function press(letter: string): void {
  const init = { code: `Key${letter.toUpperCase()}`, key: letter, bubbles: true, cancelable: true };
  for (const type of ['keydown', 'keyup']) {
    document.activeElement!.dispatchEvent(new KeyboardEvent(type, init));
  }
}
