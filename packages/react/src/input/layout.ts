import { createStore } from 'zustand/vanilla';

type Key = Pick<KeyboardEvent, 'key' | 'code'>;

/** The letters that are known to be elsewhere than on a US keyboard, by their place. */
export type Layout = Readonly<Record<string, string>>;

/** One for the page, as its keyboard is. */
export const keyboardLayout = /* @__PURE__ */ createStore<Layout>(() => ({}));

const OTHER_SCRIPT = /[^\p{ASCII}\p{Script=Latin}\p{Script=Common}]/u;

function usLetterAt(code: string): string | undefined {
  return /^Key(.)$/.exec(code)?.[1].toLowerCase();
}

/** What a key says, in lower case. One of another script has the US letter printed beside it. */
export function letterOf({ key, code }: Key): string {
  // Greek and Hebrew keyboards have punctuation in the place of Q.
  const isOtherScript = OTHER_SCRIPT.test(key) || (code === 'KeyQ' && ';/'.includes(key));
  return (isOtherScript && usLetterAt(code)) || key.toLowerCase();
}

/** The key that a name in a `KeyMap` stands for. */
export function keyNamed(layout: Layout, name: string): Key {
  const letter = usLetterAt(name);
  if (letter) return { code: name, key: (layout[name] ?? letter).toUpperCase() };
  const usPlace = `Key${name.toUpperCase()}`;
  const place = Object.keys(layout).find((code) => layout[code] === name.toLowerCase());
  return { code: place ?? (usLetterAt(usPlace) && !layout[usPlace] ? usPlace : name), key: name };
}

export function learnKey(key: Key): void {
  const known = keyboardLayout.getState()[key.code] ?? usLetterAt(key.code);
  const letter = letterOf(key);
  if (known && letter.length === 1 && letter !== known) {
    keyboardLayout.setState({ [key.code]: letter });
  }
}

/** Chromium tells the whole layout. Elsewhere it is learned from the keys that are pressed. */
export function askForLayout(): void {
  type Keyboard = { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
  (navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap().then(
    (keys) => keys.forEach((key, code) => learnKey({ key, code })),
    // A frame from another origin may not ask.
    () => {},
  );
}
