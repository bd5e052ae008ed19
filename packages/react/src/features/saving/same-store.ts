import { stableStringify } from '../../player/values';
import { entryInText, isSameObject, peekText, shareTurns, type Place } from './access';
import type { Failures } from './failures';
import type { StoredEntry } from './format';
import type { Slot } from './slot';
import { after, type Eventually } from './turns';

/** Whether both have been saved in, and not as one store. */
export function haveOtherIds(a: Pick<StoredEntry, 'id'> = {}, b: Pick<StoredEntry, 'id'>): boolean {
  return a.id !== undefined && b.id !== undefined && a.id !== b.id;
}

function holdSameGames(a: StoredEntry, b: StoredEntry): boolean {
  return stableStringify([a.saves, a.records]) === stableStringify([b.saves, b.records]);
}

/** What was last read from a store or written to it. */
interface Seen {
  readonly entry?: StoredEntry;
  readonly slot: Slot;
}

/**
 * Whether a new `storage` object is the same store as the old one. An inline object is new at
 * every render, so only what they hold can tell. Fails if the new one can't be read.
 */
function isSameStore(
  old: Place,
  next: Place,
  gameId: string,
  getSeen: () => Seen,
): Eventually<boolean> {
  const read = (place: Place) => (): Eventually<StoredEntry> =>
    after(
      () => peekText(place),
      (text) => entryInText(place, gameId, text),
    );
  const before = getSeen().entry;

  return after(read(next), (found) => {
    const { entry: seen, slot } = getSeen();
    if (haveOtherIds(seen, found)) return false;
    const hasOurId = found.id !== undefined && found.id === seen?.id;
    // A write may have landed while the new object was being read.
    const isAsSeen = [before, seen].some((entry) => entry && holdSameGames(entry, found));
    if (isAsSeen || (hasOurId && slot.isAsLeft(found))) return true;
    // Another tab wrote, or the store lags, or it is a copy that has gone its own way.
    return after(
      read(old),
      (left) => holdSameGames(left, found) || (hasOurId && !slot.isAsLeft(left)),
      () => hasOurId,
    );
  });
}

/** The store of one game, through however many `storage` objects stand for it. */
export interface Following {
  place(): Place;
  follow(next: Place): void;
  stop(): void;
}

interface Follower {
  readonly gameId: string;
  readonly failures: Failures;
  getSeen(): Seen;
  onOtherStore(): void;
}

/** Until a new object is known to be the same store, saves go to the one that the game came from. */
export function followStore(
  first: Place,
  { gameId, failures, getSeen, onOtherStore }: Follower,
): Following {
  let place = first;
  let offered = first;
  let isComparing = false;
  let isStopped = false;

  function compare(): void {
    const next = offered;
    if (isComparing || isStopped) return;
    if (isSameObject(place, next)) return failures.remove(compare);
    isComparing = true;
    void after(
      () => isSameStore(place, next, gameId, getSeen),
      (isSame) => {
        isComparing = false;
        if (isStopped) return;
        // The host may have gone back meanwhile.
        if (!isSame) return isSameObject(place, offered) ? compare() : onOtherStore();
        shareTurns(place, next);
        place = next;
        compare();
      },
      (error) => {
        isComparing = false;
        if (offered !== next) compare();
        else if (!isStopped) failures.add(compare, error);
      },
    );
  }

  return {
    place: () => place,
    follow(next) {
      if (isSameObject(offered, next)) return;
      offered = next;
      compare();
    },
    stop() {
      isStopped = true;
      failures.remove(compare);
    },
  };
}
