import type { SokobanCollection } from '@gamelets/core/sokoban';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { recordKeyOf } from '../../../player/attempts';
import type { StoredEntry } from '../../../player/storage/format';
import { loadEntry } from '../../../player/storage/values';
import { slotOf } from '../../../player/storage/saves';
import type { SokobanProps } from '../props';

const recordKeys = new WeakMap<SokobanCollection, readonly string[]>();

/** Each level's key in the player's `records`. */
export function recordKeysOf(collection: SokobanCollection): readonly string[] {
  const keys =
    recordKeys.get(collection) ??
    collection.levels.map(({ board }) => recordKeyOf(sokoban, { level: board }));
  recordKeys.set(collection, keys);
  return keys;
}

/** The level last played or, if that was won, the next unsolved one. */
export async function findStoredLevel(
  collection: SokobanCollection,
  props: SokobanProps,
): Promise<{ index: number; hasSave?: boolean } | undefined> {
  let entry: StoredEntry;
  try {
    entry = await loadEntry(props, sokoban.id);
  } catch {
    // The player meets the same failure as it opens the level, and reports it.
    return undefined;
  }
  const keys = recordKeysOf(collection);
  const last = keys.indexOf(entry.last ?? '');
  if (last < 0) return undefined;
  if (slotOf(sokoban, { level: collection.levels[last].board }) in entry.saves)
    return { index: last, hasSave: true };
  const unsolved = [...keys.keys()].filter((index) => !(keys[index] in entry.records));
  return { index: unsolved.find((index) => index >= last) ?? unsolved[0] ?? last };
}
