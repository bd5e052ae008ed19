import { GameError } from '@gamelets/core/internal/errors';
import { isRecord } from '@gamelets/core/internal/checks';
import type { Records } from '../records';
import type { GameStorage } from '../types';

// The layout is described in docs/saving.md. Stored data depends on it for good.
const STORAGE_FORMAT = 1;

/** What one game keeps under a storage key. */
export interface StoredEntry {
  /** Encoded replays of games in progress, by the host's setup. */
  readonly saves: Readonly<Record<string, string>>;
  readonly records: Records;
  /** The record key of the setup last played. */
  readonly last?: string;
  /** The slots whose game was quit, and so waits behind the start screen. */
  readonly quit?: readonly string[];
}

interface Stored {
  readonly format: number;
  readonly games: Readonly<Record<string, StoredEntry | undefined>>;
}

export interface Place {
  readonly storageKey: string;
  readonly storage?: GameStorage;
}

function withStorage<Result>(
  { storageKey, storage }: Place,
  access: (storage: GameStorage) => Result,
): Result {
  try {
    // Merely naming `localStorage` throws where it is blocked.
    return access(storage ?? localStorage);
  } catch (cause) {
    throw new GameError('storage-failed', `Storage for "${storageKey}" failed: ${cause}`, {
      cause,
    });
  }
}

function holdsOnly(value: unknown, isValid: (item: unknown) => boolean): boolean {
  return isRecord(value) && Object.values(value).every(isValid);
}

function isEntry(value: unknown): boolean {
  return (
    isRecord(value) &&
    holdsOnly(value.saves, (save) => typeof save === 'string') &&
    holdsOnly(value.records, (best) => best === null || typeof best === 'number')
  );
}

function readStored(place: Place): Stored {
  const text = withStorage(place, (storage) => storage.getItem(place.storageKey));
  if (text == null || text === '') return { format: STORAGE_FORMAT, games: {} };

  const refuse = (why: string, cause?: unknown): GameError =>
    new GameError('storage-unreadable', `"${place.storageKey}" ${why}; it is left as it is`, {
      cause,
    });
  let stored: unknown;
  try {
    stored = JSON.parse(text);
  } catch (cause) {
    throw refuse('does not hold JSON', cause);
  }
  if (isRecord(stored) && typeof stored.format === 'number' && stored.format > STORAGE_FORMAT) {
    throw refuse('was written by a newer version');
  }
  if (!isRecord(stored) || stored.format !== STORAGE_FORMAT || !holdsOnly(stored.games, isEntry)) {
    throw refuse('does not hold saved games');
  }
  return stored as unknown as Stored;
}

function entryOf({ games }: Stored, gameId: string): StoredEntry {
  return games[gameId] ?? { saves: {}, records: {} };
}

/** Throws `GameError`. */
export function readEntry(place: Place, gameId: string): StoredEntry {
  return entryOf(readStored(place), gameId);
}

/** Reads afresh before it writes, so that what another tab stored is kept. Throws `GameError`. */
export function changeEntry(
  place: Place,
  gameId: string,
  change: (entry: StoredEntry) => StoredEntry,
): StoredEntry {
  const stored = readStored(place);
  const entry = change(entryOf(stored, gameId));
  const text = JSON.stringify({ ...stored, games: { ...stored.games, [gameId]: entry } });
  withStorage(place, (storage) => storage.setItem(place.storageKey, text));
  return entry;
}
