/**
 * Keys for each intent. A name matches `event.code` (`'KeyW'`, a place on the keyboard) or
 * `event.key` (`'z'`, a letter wherever it is). An empty list unbinds the intent.
 */
export type KeyMap<Intent extends string = string> = {
  readonly [Name in Intent]?: readonly string[];
};

/** A name for Escape that only matches in a host's dialog, where a puzzle pauses on it too. */
export const ESCAPE_IN_DIALOG = 'Dialog+Escape';

/** Starts, resumes or plays again: whatever the card's main button does. */
export const CONFIRM = 'confirm';

/** Closes the innermost thing that is open. */
export const CLOSE = 'close';

/** The name of a command that belongs to one key, which a host can't remap. */
export function intentOfKey(key: string): string {
  return `key ${key}`;
}
