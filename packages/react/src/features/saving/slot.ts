import { isRecord } from '@gamelets/core/internal/checks';
import { fingerprint, lengthOf } from '../../player/attempts';
import { stableStringify } from '../../player/values';
import { fieldsOf, tableOf, withRows, type Entry } from './format';
import { readSave, type Save, type SavedGame, type Stamp, type Terms } from './saved-game';
import { slotOf } from './slot-name';

/** Of one setup's games that gave way, this many of the latest are kept. */
const MAX_ASIDE = 8;

/** One tab's play, from the save that it took up. */
export interface Line {
  readonly id: string;
  /** The save that it goes on from. */
  readonly base: Stamp;
  /** The save that the player chose it over. */
  readonly outranks?: Stamp;
}

/** What is stored for one setup. */
export interface Contents {
  readonly name: string;
  readonly main: Save;
  /** The lines of play that gave way, oldest first. */
  readonly aside: readonly Save[];
}

/** Reads and edits one setup's place in an entry. */
export interface Slot {
  find(entry: Entry): Contents;
  /** Nothing if the game is over, untouched or unreadable. */
  gameOf(save: Save): SavedGame | undefined;
  /** Stores a line's next position. Where it meets another line, the shorter is set aside. */
  put(entry: Entry, line: Line, save: Save, length: number): Entry;
  /** Changes the saves, with no regard to lines. */
  change(entry: Entry, update: (contents: Contents) => Partial<Contents>): Entry;
}

export function hasStamp(save: Save, stamp: Stamp | undefined): boolean {
  return !!stamp && stableStringify([save.at, save.by]) === stableStringify([stamp.at, stamp.by]);
}

/** `isOurs` tells a save that this page wrote, which needs no checking. */
export function createSlot(
  terms: Terms,
  isOurs: (save: Save) => boolean,
  onDamage: (what: string, cause?: unknown) => void,
): Slot {
  const firstName = slotOf(terms.game, terms.given, terms.allowedMs);
  const unreadable = new Set<string>();
  let lastRead: { readonly key: string; readonly game?: SavedGame } | undefined;

  /** Opening a save plays it through, so neither the last nor a bad one is opened twice. */
  function read(save: Save): { readonly game?: SavedGame } | undefined {
    const key = fingerprint(save);
    if (key === lastRead?.key) return lastRead;
    if (unreadable.has(key)) return undefined;
    try {
      const game = readSave(terms, save, (name) => onDamage(`a save whose "${name}" is damaged`));
      lastRead = { key, game };
      return lastRead;
    } catch (cause) {
      unreadable.add(key);
      onDamage(
        `a save that can't be read, and is left as it is: ${(cause as Error).message}`,
        cause,
      );
      return undefined;
    }
  }

  /** A save that can't be read stays where it is, and the game is kept beside it. */
  function find(entry: Entry, name = firstName): Contents {
    const main = {
      ...fieldsOf(tableOf(entry, 'details')[name]),
      text: tableOf(entry, 'saves')[name],
    };
    if (!isOurs(main) && !read(main)) return find(entry, `${name}+`);
    const aside = tableOf(entry, 'aside')[name];
    return { name, main, aside: Array.isArray(aside) ? aside.filter(isRecord) : [] };
  }

  const change: Slot['change'] = (entry, update) => {
    const before = find(entry);
    const { name, main, aside } = { ...before, ...update(before) };
    const { text, ...details } = main;
    const saved = withRows(withRows(entry, 'saves', { [name]: text }), 'details', {
      [name]: details,
    });
    if (aside.length + before.aside.length === 0) return saved;
    return withRows(saved, 'aside', { [name]: aside.length ? aside.slice(-MAX_ASIDE) : undefined });
  };

  return {
    find: (entry) => find(entry),
    gameOf: (save) => read(save)?.game,
    change,
    put: (entry, line, save, length) =>
      change(entry, ({ main, aside }) => {
        const isSuperseded = (old: Save): boolean => old.by === line.id || hasStamp(old, line.base);
        const rest = aside.filter((old) => !isSuperseded(old));
        const rival = isSuperseded(main) ? undefined : read(main)?.game;
        const rivalLength = rival ? lengthOf(rival.attempt) : 0;
        if (rivalLength === 0) return { main: save, aside: rest };
        if (length === 0) return { aside: rest };
        const wins = length > rivalLength || hasStamp(main, line.outranks);
        return wins ? { main: save, aside: [...rest, main] } : { aside: [...rest, save] };
      }),
  };
}
