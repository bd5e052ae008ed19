import { isRecord } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import type { Records } from '../../player/records';

// The layout is described in docs/saving.md. Stored data depends on it for good.
const STORAGE_FORMAT = 1;

type Fields = Readonly<Record<string, unknown>>;

/** What one game keeps under a storage key. What is `unknown` is checked by whoever uses it. */
export interface StoredEntry {
  /** Encoded replays of games in progress, by the host's setup. */
  readonly saves: Fields;
  readonly records: Records;
  /** The record key of the setup last played. */
  readonly last?: string;
  /** What a replay can't say of each save. */
  readonly details: Fields;
  /** The player's choices, files and results, by name. */
  readonly values: Fields;
  /** Drawn at the first save, to tell this store from another. */
  readonly id?: unknown;
}

interface Stored {
  readonly format: number;
  readonly games: Fields;
}

function refuse(key: string, why: string, cause?: unknown): never {
  throw new GameError('storage-unreadable', `"${key}" ${why}; it is left as it is`, { cause });
}

/** Throws `GameError`. No game's entry is looked into, so that a bad one blocks no other. */
export function parseStored(text: string | null | undefined, key: string): Stored {
  if (text == null || text === '') return { format: STORAGE_FORMAT, games: {} };
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (cause) {
    refuse(key, 'does not hold JSON', cause);
  }
  if (isRecord(stored) && typeof stored.format === 'number' && stored.format > STORAGE_FORMAT) {
    refuse(key, 'was written by a newer version');
  }
  if (!isRecord(stored) || stored.format !== STORAGE_FORMAT || !isRecord(stored.games)) {
    refuse(key, 'does not hold saved games');
  }
  return stored as unknown as Stored;
}

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function rawEntry({ games }: Stored, gameId: string): unknown {
  return Object.hasOwn(games, gameId) ? games[gameId] : { saves: {}, records: {} };
}

/** Throws `GameError`. A record that is no score is left out. */
export function entryIn(stored: Stored, gameId: string, key: string): StoredEntry {
  const entry = rawEntry(stored, gameId);
  if (!isRecord(entry) || !isRecord(entry.saves) || !isRecord(entry.records)) {
    refuse(key, `holds something else than saves for ${gameId}`);
  }
  const scores = Object.entries(entry.records).filter(
    ([, best]) => best === null || typeof best === 'number',
  );
  return {
    ...entry,
    saves: entry.saves,
    records: Object.fromEntries(scores) as Records,
    details: fieldsOf(entry.details),
    values: fieldsOf(entry.values),
  };
}

/** Whatever was not understood stays as it was. */
export function withEntry(stored: Stored, gameId: string, entry: StoredEntry): Stored {
  const before = fieldsOf(rawEntry(stored, gameId));
  const orBefore = (name: 'details' | 'values'): unknown =>
    Object.keys(entry[name]).length > 0 || isRecord(before[name]) ? entry[name] : before[name];
  const next = {
    ...entry,
    records: { ...fieldsOf(before.records), ...entry.records },
    details: orBefore('details'),
    values: orBefore('values'),
  };
  return { ...stored, games: { ...stored.games, [gameId]: next } };
}
