import { GameError } from '@gamelets/core/internal/errors';
import type { Player } from '../contract';
import { changeEntry, entryInText, readEntry, type Place } from './access';
import type { StoredEntry } from './format';

/** In characters of JSON. A browser gives a whole site about five million. */
export const MAX_VALUE_LENGTH = 500_000;

/** Makes the value to store from the one that is stored. Undefined removes it. */
type Merge = (stored: unknown) => unknown;

export function fitsInStorage(value: unknown): boolean {
  return (JSON.stringify(value) ?? '').length <= MAX_VALUE_LENGTH;
}

/** All that a game has stored. Rejects with a `GameError`. */
export async function loadEntry(place: Place, gameId: string): Promise<StoredEntry> {
  return place.storageKey ? readEntry(place, gameId) : entryInText(place, gameId);
}

/** Stores a named JSON value of a game's, and returns it. Rejects with a `GameError`. */
export async function changeValue(
  place: Place,
  gameId: string,
  name: string,
  merge: Merge,
): Promise<unknown> {
  if (!place.storageKey) return undefined;
  let value: unknown;
  await changeEntry(place, gameId, (entry) => {
    value = merge(entry.values[name]);
    if (!fitsInStorage(value)) {
      throw new GameError('too-large', `"${name}" is over ${MAX_VALUE_LENGTH} characters`);
    }
    return { ...entry, values: { ...entry.values, [name]: value } };
  });
  return value;
}

/** `changeValue` for a player, who is told of a failure and may try again. */
export function keepValue(player: Player, name: string, merge: Merge): Promise<unknown> {
  // The value belongs to this store, even if it is tried again after a swap.
  const place = player.getSettings();
  const owner = `value:${name}`;
  async function write(): Promise<unknown> {
    try {
      const value = await changeValue(place, player.game.id, name, merge);
      player.clearFailure(owner);
      return value;
    } catch (error) {
      player.report(error, { topic: 'save', owner, retry: () => void write() });
      return undefined;
    }
  }
  return write();
}
