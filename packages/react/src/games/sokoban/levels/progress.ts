import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { recordKeyOf } from '../../../player/attempts';
import type { Records } from '../../../player/records';
import type { StoredEntry } from '../../../features/saving/format';
import { slotOf } from '../../../features/saving/slot';
import type { SokobanProps } from '../props';
import type { Collection } from './selection';

const recordKeys = new WeakMap<Collection, { countdownMs?: number; keys: readonly string[] }>();

/** Each level's key in the player's `records`. */
export function recordKeysOf(collection: Collection, countdownMs?: number): readonly string[] {
  const known = recordKeys.get(collection);
  if (known && known.countdownMs === countdownMs) return known.keys;
  const keys = collection.levels.map(({ board }) =>
    recordKeyOf(sokoban, { level: board }, countdownMs),
  );
  recordKeys.set(collection, { countdownMs, keys });
  return keys;
}

/** In order, the levels that can be opened are the first, the solved ones and those after them. */
export function isLocked(
  index: number,
  collection: Collection,
  records: Records,
  { unlock, countdownMs }: SokobanProps,
): boolean {
  if (unlock !== 'in-order' || index === 0) return false;
  const keys = recordKeysOf(collection, countdownMs);
  return !(keys[index] in records || keys[index - 1] in records);
}

/** The first level from `start` on, or else before it, that is unsolved and can be opened. */
export function findUnsolved(
  collection: Collection,
  records: Records,
  props: SokobanProps,
  start = 0,
): number {
  const keys = recordKeysOf(collection, props.countdownMs);
  const unsolved = [...keys.keys()].filter(
    (index) => !(keys[index] in records) && !isLocked(index, collection, records, props),
  );
  return unsolved.find((index) => index >= start) ?? unsolved[0] ?? start;
}

/** The level last picked or played or, if that was won or is locked, the next unsolved one. */
export function findStoredLevel(
  collection: Collection,
  entry: StoredEntry | undefined,
  props: SokobanProps,
  hostsRecords: Records = {},
): { index: number; hasSave?: boolean } | undefined {
  if (!entry) return undefined;
  const { countdownMs } = props;
  const records = { ...entry.records, ...hostsRecords };
  const keys = recordKeysOf(collection, countdownMs);
  const picked = keys.indexOf(String(entry.values.level));
  const index = picked >= 0 ? picked : keys.indexOf(entry.last ?? '');
  if (index < 0) return undefined;
  const slot = slotOf(sokoban, { level: collection.levels[index].board }, countdownMs);
  const hasSave = slot in entry.saves;
  const resumes = (hasSave || picked >= 0) && !isLocked(index, collection, records, props);
  return resumes ? { index, hasSave } : { index: findUnsolved(collection, records, props, index) };
}
