// A store has no transactions, so another tab's write may undo one of ours at any time. Each change
// is therefore kept as an edit, and each write is noted in the entry's `writes`. Any later read then
// tells which edits the store lacks, whether their write failed, is late or was overwritten.
import { isCount } from '@gamelets/core/internal/checks';
import { drawSeed } from '../../player/attempts';
import { EMPTY_ENTRY, tableOf, type Entry } from './format';

/** How many of its latest writers an entry lists. */
const MAX_WRITERS = 16;

/** A pure change to an entry. It may be applied to many copies, but never twice to one. */
export type Edit = (entry: Entry) => Entry;

interface Item {
  readonly edit: Edit;
  /** Whether it may be too large for the store, and so must not hold the others up. */
  readonly isBulky?: boolean;
  /** The time of the first write that carried it. */
  sentAt?: number;
}

export interface Write {
  readonly entry: Entry;
  /** Whether it would still have something to store without its bulky edits. */
  readonly canBeLighter: boolean;
  /** Notes that the store took it. */
  confirm(): void;
}

/** All that one player has changed in one owner's entry. */
export interface Journal {
  readonly id: string;
  /** Takes the place of an earlier edit with the same `key`. */
  add(key: unknown, edit: Edit, isBulky?: boolean): void;
  /** Notes what the store holds. */
  found(entry: Entry): void;
  hasUnsaved(): boolean;
  /** What the store holds, with the edits that it lacks. */
  view(): Entry;
  prepareWrite(isLight?: boolean): Write;
}

function writersOf(entry: Entry): [id: string, at: number][] {
  return Object.entries(tableOf(entry, 'writes'))
    .filter((writer): writer is [string, number] => isCount(writer[1]))
    .sort(([, a], [, b]) => b - a);
}

export function createJournal(): Journal {
  const id = drawSeed();
  const items = new Map<unknown, Item>();
  let stored = EMPTY_ENTRY;
  /** The time of the last write that the store took, and of the last that was sent. */
  let [confirmedAt, sentAt] = [0, 0];

  /** The time of our last write that `stored` was built on. */
  function storedUpTo(): number {
    const writers = writersOf(stored);
    const ours = writers.find(([writer]) => writer === id);
    const wasCrowdedOut =
      writers.length >= MAX_WRITERS && writers[MAX_WRITERS - 1][1] > confirmedAt;
    return ours?.[1] ?? (wasCrowdedOut ? confirmedAt : 0);
  }

  function itemsAfter(time: number): Item[] {
    return [...items.values()].filter((item) => (item.sentAt ?? Infinity) > time);
  }

  const apply = (list: Item[]): Entry => list.reduce((entry, { edit }) => edit(entry), stored);

  return {
    id,
    add(key, edit, isBulky) {
      items.delete(key);
      items.set(key, { edit, isBulky });
    },
    found: (entry) => void (stored = entry),
    // A store that was emptied is not filled again until there is more play.
    hasUnsaved: () => itemsAfter(stored === EMPTY_ENTRY ? confirmedAt : storedUpTo()).length > 0,
    view: () => apply(itemsAfter(storedUpTo())),
    prepareWrite(isLight) {
      const lacking = itemsAfter(storedUpTo());
      const light = lacking.filter(({ isBulky }) => !isBulky);
      const carried = isLight ? light : lacking;
      const edited = apply(carried);
      const at = (sentAt = Math.max(Date.now(), sentAt + 1));
      for (const item of lacking) {
        item.sentAt = isLight && item.isBulky ? undefined : (item.sentAt ?? at);
      }
      const others = writersOf(stored).filter(([writer]) => writer !== id);
      const writes = Object.fromEntries([[id, at], ...others].slice(0, MAX_WRITERS));
      const entry = { ...edited, writes };
      return {
        entry,
        canBeLighter: light.length > 0 && light.length < carried.length,
        confirm() {
          if (at > confirmedAt) [stored, confirmedAt] = [entry, at];
        },
      };
    },
  };
}
