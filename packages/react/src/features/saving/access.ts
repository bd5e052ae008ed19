import { GameError } from '@gamelets/core/internal/errors';
import { shallow } from 'zustand/vanilla/shallow';
import type { Settings } from '../../player/contract';
import type { AsyncGameStorage, GameStorage } from '../../player/types';
import { entryIn, parseStored, withEntry, type StoredEntry } from './format';
import { after, createTurns, isPending, type Eventually, type Turns } from './turns';

/** Where games are kept. */
export type Place = Pick<Settings, 'storageKey' | 'storage' | 'asyncStorage'>;

type AnyStorage = GameStorage | AsyncGameStorage;

/** The same key may be another store's, which must not hold this one up for good. */
const PATIENCE_WITH_KEY_MS = 2000;

const turnsByStorage = new WeakMap<AnyStorage, Turns>();
const turnsByKey = new Map<string, Turns>();
const slowStorages = new WeakSet<AnyStorage>();

function storageOf({ storage, asyncStorage }: Place): AnyStorage | undefined {
  return asyncStorage ?? storage ?? undefined;
}

/** Whether both have one `storage`, or inline ones made of the same functions. */
export function isSameObject(a: Place, b: Place): boolean {
  const [first, second] = [storageOf(a), storageOf(b)];
  return first === second || (first?.constructor === Object && shallow(first, second));
}

function inTurn<Value>(place: Place, task: () => Eventually<Value>): Eventually<Value> {
  const storage = storageOf(place);
  if (Object(storage) !== storage || !storage) return task();
  const turns = turnsByStorage.get(storage) ?? createTurns();
  turnsByStorage.set(storage, turns);
  return turns(task);
}

function isKnownSlow(place: Place): boolean {
  const storage = storageOf(place);
  return !!storage && slowStorages.has(storage);
}

/** Games that share a key may each have an object of their own for one slow store. */
function inTurnOfKey<Value>(key: string, task: () => Eventually<Value>): Eventually<Value> {
  const turns = turnsByKey.get(key) ?? createTurns(PATIENCE_WITH_KEY_MS);
  turnsByKey.set(key, turns);
  return turns(task);
}

/** Has a new object for the same store wait for what the old one is still doing. */
export function shareTurns(before: Place, next: Place): void {
  const [old, storage] = [storageOf(before), storageOf(next)];
  const turns = old && turnsByStorage.get(old);
  if (!storage || !turns) return;
  turnsByStorage.set(storage, turns);
  if (isKnownSlow(before)) slowStorages.add(storage);
}

function call<Value>(
  place: Place,
  method: (storage: AnyStorage, key: string) => Eventually<Value>,
): Eventually<Value> {
  const key = String(place.storageKey);
  return after(
    () => {
      // Merely naming `localStorage` throws where it is blocked.
      const storage = storageOf(place) ?? localStorage;
      const answer = method(storage, key);
      if (isPending(answer)) slowStorages.add(storage);
      return answer;
    },
    (value) => value,
    (cause) => {
      throw new GameError('storage-failed', `Storage for "${key}" failed: ${cause}`, { cause });
    },
  );
}

/** The stored text as it is now, whatever writes are waiting. */
export function peekText(place: Place): Eventually<string | null | undefined> {
  return call(place, (storage, key) => storage.getItem(key));
}

/** Throws `GameError`. */
export function entryInText(place: Place, gameId: string, text?: string | null): StoredEntry {
  const key = String(place.storageKey);
  return entryIn(parseStored(text, key), gameId, key);
}

/** Reads once the writes before it have landed. Fails with `GameError`. */
export function readEntry(place: Place, gameId: string): Eventually<StoredEntry> {
  return after(
    () => inTurn(place, () => peekText(place)),
    (text) => entryInText(place, gameId, text),
  );
}

/**
 * Reads afresh, so that what another tab stored is kept, and writes what `change` returns, if
 * anything. Nothing is written after a read that failed. Fails with `GameError`.
 */
export function changeEntry(
  place: Place,
  gameId: string,
  change: (entry: StoredEntry) => StoredEntry | undefined,
): Eventually<unknown> {
  const key = String(place.storageKey);
  function write(text?: string | null): Eventually<unknown> {
    const stored = parseStored(text, key);
    const entry = change(entryIn(stored, gameId, key));
    const next = entry && JSON.stringify(withEntry(stored, gameId, entry));
    return next && next !== text ? call(place, (storage) => storage.setItem(key, next)) : undefined;
  }
  const readAndWrite = (): Eventually<unknown> => after(() => peekText(place), write);
  return inTurn(place, () => {
    if (isKnownSlow(place)) return inTurnOfKey(key, readAndWrite);
    const text = peekText(place);
    return isPending(text) ? text.then(() => inTurnOfKey(key, readAndWrite)) : write(text);
  });
}
