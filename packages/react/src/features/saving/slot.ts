import { fingerprint } from '../../player/attempts';
import type { Options, RulesOf } from '../../player/game-types';
import { stableStringify } from '../../player/values';
import type { StoredEntry } from './format';
import {
  hasMoves,
  pairUp,
  readSave,
  writeSave,
  type Save,
  type SavedGame,
  type Terms,
} from './saved-game';

/** A time further ahead than this is from a device whose clock is wrong. */
const CLOCK_SLACK_MS = 1000;

/**
 * Names the save for a host's options. Which options it fixed is part of the name, since the
 * player may have chosen the others. A game against a countdown has its own.
 */
export function slotOf(game: RulesOf, given: Options, countdownMs?: number): string {
  const names = Object.keys(given).sort();
  const timing = countdownMs ? [countdownMs] : [];
  return fingerprint([game.rulesVersion, names, game.setup(given), ...timing]);
}

/** This tab's side. */
export interface Ours {
  /** Nothing if there is no game to go on with. */
  readonly game?: SavedGame;
  /** Whether it is another game or position than was last read or written. */
  readonly isChanged: boolean;
  /** When the last move that isn't stored yet was made. */
  readonly movedAt?: number;
}

/** What to do, given what is stored and what this tab has. */
export type Verdict =
  | { readonly kind: 'leave' }
  /** Without a game, another tab has finished this one or taken it all back. */
  | { readonly kind: 'takeUp'; readonly game?: SavedGame; readonly save?: Save }
  | { readonly kind: 'write'; readonly entry: StoredEntry; readonly save?: Save }
  /** Play began while storage couldn't be read, and it turns out to hold another game. */
  | { readonly kind: 'blocked' };

/** One tab's view of where its save is stored. */
export interface Slot {
  judge(entry: StoredEntry, ours: Ours, wantsWrite: boolean): Verdict;
  /** Notes that a verdict was carried out. */
  settle(verdict: Verdict): void;
  /** Whether `entry` holds what this tab last read or wrote. */
  isAsLeft(entry: StoredEntry): boolean;
}

interface Found {
  readonly name: string;
  readonly save?: Save;
  /** Set if the save is news to this tab. */
  readonly game?: SavedGame;
}

function isSameSave(a: Save | undefined, b: Save | undefined): boolean {
  return a?.text === b?.text && stableStringify(a?.details) === stableStringify(b?.details);
}

/** A save that goes leaves the time that it went, for the tabs that still show it. */
function withSave(entry: StoredEntry, name: string, at: number, save?: Save): StoredEntry {
  return {
    ...entry,
    saves: { ...entry.saves, [name]: save?.text },
    details: { ...entry.details, [name]: save?.details ?? { at } },
  };
}

export function createSlot(terms: Terms, onUnreadable: (cause: unknown) => void): Slot {
  const firstName = slotOf(terms.game, terms.given, terms.countdownMs);
  const unreadable = new Set<string>();
  /** What this tab last read or wrote. */
  let known: Save | undefined;
  let hasRead = false;

  /** A save that can't be read stays where it is, and the game is kept beside it. */
  function find(entry: StoredEntry, name = firstName): Found {
    const text = entry.saves[name];
    if (text === undefined) return { name };
    const badKey = unreadable.size > 0 && stableStringify([name, text]);
    if (badKey && unreadable.has(badKey)) return find(entry, `${name}+`);
    try {
      if (typeof text !== 'string') throw new Error('it is not text');
      const save = pairUp(text, entry.details[name]);
      return isSameSave(save, known) ? { name, save } : { name, save, game: readSave(terms, save) };
    } catch (cause) {
      unreadable.add(stableStringify([name, text]));
      onUnreadable(cause);
      return find(entry, `${name}+`);
    }
  }

  function judge(entry: StoredEntry, ours: Ours, wantsWrite: boolean): Verdict {
    const { name, save, game } = find(entry);
    const storedAt = Number(Object(save ? save.details : entry.details[name]).at) || undefined;
    // A store that lags may give back an older save than this tab's own.
    const isNewer = game && save && !(Number(storedAt) < Number(known?.details.at));
    if (isNewer) {
      const { movedAt } = ours;
      const isLater =
        Number(storedAt) > Number(movedAt) && Number(storedAt) <= Date.now() + CLOCK_SLACK_MS;
      if (movedAt === undefined || (isLater && hasMoves(game.attempt)))
        return { kind: 'takeUp', game, save };
      if (!hasRead && hasMoves(game.attempt)) return { kind: 'blocked' };
    }
    const isGone = known && !save && Number(storedAt) > (known.details.at ?? 0);
    if (isGone && !ours.isChanged) return { kind: 'takeUp' };
    // With no new position there is only the time played, or a quit, to add to one's own save.
    const isOwn = !!known && isSameSave(save, known);
    if (!wantsWrite || !(ours.isChanged || isOwn)) return { kind: 'leave' };
    const at = ours.isChanged
      ? Math.max(ours.movedAt ?? Date.now(), (storedAt ?? 0) + 1)
      : (storedAt ?? 0);
    const next = ours.game && writeSave(ours.game, at);
    return { kind: 'write', entry: withSave(entry, name, at, next), save: next };
  }

  return {
    judge(entry, ours, wantsWrite) {
      const verdict = judge(entry, ours, wantsWrite);
      hasRead ||= verdict.kind !== 'blocked';
      return verdict;
    },
    settle(verdict) {
      if (verdict.kind === 'takeUp' || verdict.kind === 'write') known = verdict.save;
    },
    isAsLeft: ({ saves }) =>
      known ? Object.values(saves).includes(known.text) : saves[firstName] === undefined,
  };
}
