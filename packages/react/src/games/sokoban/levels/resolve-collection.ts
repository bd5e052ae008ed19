import type { Load, ResolvedOptions } from '../../../player/resolve';
import { toGameError } from '../../../player/values';
import type { SokobanTypes } from '../types';
import type { Collection } from './collection';
import { readCollection } from './read-collection';
import type { SokobanPlayerState as State } from './state';
import type { ReadCollection } from './types';

type Resolved = ResolvedOptions<SokobanTypes>;

const sourceIds = new WeakMap<object, number>();
let sourceCount = 0;

/** Bytes and files have no JSON to be told apart by. */
function idOf(source: unknown): unknown {
  if (typeof source !== 'object' || !source) return [source];
  if (!sourceIds.has(source)) sourceIds.set(source, ++sourceCount);
  return sourceIds.get(source);
}

/**
 * An inline collection is new at each render, perhaps faster than it can be read. So a read under
 * way is let finish, and play goes on in the last one that did.
 */
export function resolveCollection(
  source: unknown,
  state: State,
  load: Load,
  openIn: (levels?: Collection) => Resolved,
): Resolved {
  let { read, reading } = state.resolved;
  const readOf = (each: unknown, last = read): ReadCollection | undefined =>
    load(['collection', idOf(each)], () => readCollection(each, last));
  const arrived = reading && readOf(reading.source);
  if (arrived) [read, reading] = [arrived, undefined];
  if (!reading && !(read && Object.is(read.source, source))) {
    const ready = readOf(source);
    if (ready) read = ready;
    else reading = { source };
  }
  try {
    if (read?.error) throw read.error;
    return { ...openIn(read?.collection), read, reading };
  } catch (cause) {
    // An index may have come with the collection that is still being read.
    const isEarly = reading && !arrived && !state.resolved.error;
    return { read, reading, error: isEarly ? undefined : toGameError(cause) };
  }
}
