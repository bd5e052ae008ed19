import { shallow } from 'zustand/vanilla/shallow';
import type { Player } from '../../player/contract';
import type { PlayerStore } from '../../player/store';
import { stableStringify } from '../../player/values';
import { isSameObject, readEntry, type Place } from './access';
import { createFailures, type Failures } from './failures';
import type { StoredEntry } from './format';
import { haveOtherIds } from './same-store';

/** What lasts from one of a player's games to the next, as from level to level. */
export interface Past {
  readonly failures: Failures;
  /** Where the player's records and values came from. */
  source?: { readonly place: Place; readonly entry: StoredEntry };
}

const pasts = new WeakMap<Player, Past>();

export function pastOf(player: Player): Past {
  const past = pasts.get(player) ?? { failures: createFailures(player) };
  pasts.set(player, past);
  return past;
}

function isOtherStore({ source }: Past, place: Place, entry: StoredEntry): boolean {
  if (!source || source.place.storageKey !== place.storageKey) return false;
  if (isSameObject(source.place, place)) return haveOtherIds(source.entry, entry);
  if (source.entry.id !== undefined) return source.entry.id !== entry.id;
  return Object.keys(source.entry.records).some((key) => !(key in entry.records));
}

/** Whether the host has given another `storage` object than the records were read from. */
export function isStoreInDoubt(player: Player): boolean {
  const [read, given] = [pastOf(player).source?.place, player.getSettings()];
  return !!read && read.storageKey === given.storageKey && !isSameObject(read, given);
}

/** Reads the host's present store to tell. One that can't be read is taken for the old one. */
export async function hasOtherStore(player: Player): Promise<boolean> {
  const [past, place] = [{ ...pastOf(player) }, player.getSettings()];
  try {
    return isOtherStore(past, place, await readEntry(place, player.game.id));
  } catch {
    return false;
  }
}

/** The options and the store may change at once, and then the stores were never compared. */
export function forgetOtherStore(
  { view, update }: PlayerStore,
  past: Past,
  place: Place,
  entry: StoredEntry,
): void {
  if (!isOtherStore(past, place, entry)) return;
  update({ records: {}, remembered: {}, storageGeneration: view.getState().storageGeneration + 1 });
}

/** `shallow` spares a photo from being written out again at each move. */
function isSameValue(a: unknown, b: unknown): boolean {
  return shallow(a, b) || stableStringify(a) === stableStringify(b);
}

/** Takes the values that changed in the store. One remembered here may not have reached it yet. */
export function takeValues(
  store: PlayerStore,
  { values }: StoredEntry,
  before?: StoredEntry,
): void {
  const news = Object.entries(values).filter(
    ([name, value]) => !isSameValue(value, before?.values[name]),
  );
  if (news.length === 0) return;
  const { remembered } = store.view.getState();
  store.update({ remembered: { ...remembered, ...Object.fromEntries(news) } });
}
