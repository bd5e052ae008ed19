import { GameError } from '@gamelets/core/internal/errors';
import type { Player } from '../../player/contract';
import { changeEntry, entryInText, readEntry, type Place } from './access';
import type { StoredEntry } from './format';
import { pastOf } from './past';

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

/** Stores a named JSON value of a game's. Rejects with a `GameError`. */
export async function changeValue(
  place: Place,
  gameId: string,
  name: string,
  merge: Merge,
): Promise<void> {
  if (!place.storageKey) return;
  await changeEntry(place, gameId, (entry) => {
    const value = merge(entry.values[name]);
    if (!fitsInStorage(value)) {
      throw new GameError('too-large', `"${name}" is over ${MAX_VALUE_LENGTH} characters`);
    }
    return { ...entry, values: { ...entry.values, [name]: value } };
  });
}

/** The changes to one value that have yet to reach one store, oldest first. */
interface Unstored {
  place: Place;
  merges: readonly Merge[];
  write(): Promise<void>;
}

const unstoredOfPlayers = new WeakMap<Player, Map<string, Unstored>>();

function createUnstored(player: Player, name: string): Unstored {
  const { failures } = pastOf(player);
  const unstored: Unstored = {
    place: player.getSettings(),
    merges: [],
    async write() {
      const { place, merges } = unstored;
      try {
        await changeValue(place, player.game.id, name, (stored) =>
          merges.reduce((value, merge) => merge(value), stored),
        );
        unstored.merges = unstored.merges.filter((merge) => !merges.includes(merge));
        failures.remove(unstored.write);
      } catch (error) {
        failures.add(unstored.write, error);
      }
    },
  };
  return unstored;
}

/**
 * `changeValue` for a player. A change that fails is tried again as a save is, ahead of any later
 * ones, so `merge` may run more than once. Never rejects.
 */
export function keepValue(player: Player, name: string, merge: Merge): Promise<void> {
  const all = unstoredOfPlayers.get(player) ?? new Map<string, Unstored>();
  // The value belongs to this store, even if it is tried again after a swap.
  const key = `${player.getState().storageGeneration}:${name}`;
  const unstored = all.get(key) ?? createUnstored(player, name);
  unstoredOfPlayers.set(player, all.set(key, unstored));
  unstored.place = player.getSettings();
  unstored.merges = [...unstored.merges, merge];
  return unstored.write();
}
