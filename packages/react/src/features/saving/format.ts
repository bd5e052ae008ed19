// The layout is described in docs/contributing/stored-format.md. Stored data depends on it for good.
import { isCount, isRecord } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import type { Records } from '../../player/records';

const STORAGE_FORMAT = 1;

export type Fields = Readonly<Record<string, unknown>>;

/** What one game keeps under a key, just as it was read, so that what isn't understood is kept. */
export type Entry = Fields;

const TABLES = ['saves', 'records', 'details', 'values', 'aside', 'writes'] as const;
type Table = (typeof TABLES)[number];

export const EMPTY_ENTRY: Entry = { saves: {}, records: {} };

/** The value under a key, with the entry of one game. */
export interface Stored {
  readonly entry: Entry;
  /** The whole value as text, with this entry for that game. */
  textWith(entry: Entry): string;
}

export function unreadable(key: string, why: string, cause?: unknown): GameError {
  return new GameError('storage-unreadable', `"${key}" ${why}`, { cause });
}

/** Throws `GameError`. No other game's entry is looked into, so that a bad one blocks nothing. */
export function parseStored(text: unknown, key: string, gameId: string): Stored {
  function refuse(why: string, cause?: unknown): never {
    throw unreadable(key, `${why}; it is left as it is`, cause);
  }
  let stored: unknown = { format: STORAGE_FORMAT, games: {} };
  if (text != null && typeof text !== 'string') refuse('was not read as text');
  try {
    if (text) stored = JSON.parse(text);
  } catch (cause) {
    refuse('does not hold JSON', cause);
  }
  const { format, games } = fieldsOf(stored);
  if (typeof format === 'number' && format > STORAGE_FORMAT) {
    refuse('was written by a newer version');
  }
  if (format !== STORAGE_FORMAT || !isRecord(games)) refuse('does not hold saved games');
  const entry = Object.hasOwn(games, gameId) ? games[gameId] : EMPTY_ENTRY;
  if (!isRecord(entry) || !isRecord(entry.saves) || !isRecord(entry.records)) {
    refuse(`holds something else than saves for ${gameId}`);
  }
  return {
    entry,
    textWith: (next) =>
      JSON.stringify({ ...fieldsOf(stored), games: { ...games, [gameId]: next } }),
  };
}

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function tableOf(entry: Entry, table: Table): Fields {
  return fieldsOf(entry[table]);
}

/** A copy with these rows in one of its tables. Undefined removes a row. */
export function withRows(entry: Entry, table: Table, rows: Fields): Entry {
  return { ...entry, [table]: { ...tableOf(entry, table), ...rows } };
}

const isScore = (best: unknown): boolean => best === null || Number.isFinite(best);

export function recordsOf(entry: Entry): Records {
  const scores = Object.entries(tableOf(entry, 'records')).filter(([, best]) => isScore(best));
  return Object.fromEntries(scores) as Records;
}

/** The name of a field that holds what it can't. Each save is checked as it is opened. */
export function findDamage(entry: Entry): string | undefined {
  const holds = (table: Table, isSound: (row: unknown) => boolean): boolean =>
    Object.values(tableOf(entry, table)).every(isSound);
  if (entry.last !== undefined && typeof entry.last !== 'string') return 'last';
  if (!holds('records', isScore)) return 'records';
  if (!holds('details', isRecord)) return 'details';
  if (!holds('aside', (list) => Array.isArray(list) && list.every(isRecord))) return 'aside';
  if (!holds('writes', isCount)) return 'writes';
  return TABLES.find((table) => entry[table] !== undefined && !isRecord(entry[table]));
}
