import { GameError } from '@gamelets/core/internal/errors';
import { drawSeed } from '../../player/attempts';
import type { Player, Settings } from '../../player/contract';
import { together } from '../../player/listen';
import { mergeRecords } from '../../player/records';
import { isInPlay } from '../../player/state';
import type { PlayerStore } from '../../player/store';
import { stableStringify } from '../../player/values';
import { changeEntry, readEntry } from './access';
import { trackChanges, type Present } from './changes';
import { keepChoices } from './choices';
import type { StoredEntry } from './format';
import { noteWrite, tellOfLateWrite, waitForWrite } from './late-writes';
import { watchOtherTabs } from './other-tabs';
import { forgetOtherStore, pastOf, takeValues } from './past';
import { beginAfresh, chooseFirstGame, finishLoading, isWelcome, restore } from './restoring';
import { followStore, haveOtherIds } from './same-store';
import { hasMoves, isWorthKeeping, type SavedGame } from './saved-game';
import { createSlot, type Verdict } from './slot';
import { after, createTurns, type Eventually } from './turns';
import { keepValue } from './values';

/** Keeps one game of a player's, from its opening until its options or its store change. */
export interface Saving {
  /** Hears of new settings, whose `storage` may be another store. */
  follow(settings: Settings): void;
  /** Stores what is left, as it is now. */
  stop(): void;
}

export interface Opening {
  readonly defaultSave: Settings['defaultSave'];
  /** The store turned out to be another, so the game must be opened again. */
  onOtherStore(): void;
}

/** One look at the store: what it held after, and why. No verdict means that it is another store. */
interface Exchange {
  readonly entry: StoredEntry;
  readonly ours: Present;
  readonly verdict?: Verdict;
}

/** Restores what was kept for the player's present options, and keeps what follows. */
export function keepSaves(player: Player, store: PlayerStore, opening: Opening): Saving {
  const { game, getState } = player;
  const { storageKey } = player.getSettings();
  const terms = { game, given: getState().given, countdownMs: getState().frame.countdownMs };
  const saveName = `${storageKey} ${game.id} ${stableStringify(terms.given)}`;
  const past = pastOf(player);
  const { failures } = past;
  const changes = trackChanges(player);
  const inTurn = createTurns();
  const slot = createSlot(terms, (cause) => {
    const message = `The save in "${storageKey}" is left as it is: ${(cause as Error).message}`;
    player.report(new GameError('storage-unreadable', message, { cause }));
  });
  const onOtherStore = store.queued(() => {
    if (left) return;
    past.source = undefined;
    opening.onOtherStore();
  });
  const following = followStore(player.getSettings(), {
    gameId: game.id,
    failures,
    getSeen: () => ({ entry: seen, slot }),
    onOtherStore,
  });

  /** What the store last held. */
  let seen: StoredEntry | undefined;
  /** The game as it was when it was left. */
  let left: Present | undefined;
  let isWriteDue = false;
  /** Whether an exchange has yet to look at the game, and so will do for any that are asked for. */
  let isExchangeAhead = false;

  function takeUp(saved?: SavedGame): void {
    changes.startFrom(() => (saved ? restore(store, saved) : beginAfresh(store, seen)));
    if (saved) return;
    changes.markChanged();
    keepShuffle();
  }

  function open(stored?: SavedGame): void {
    const first = chooseFirstGame(store, terms, stored, opening.defaultSave);
    if (first) takeUp(first);
    if (first && first !== stored) changes.markChanged();
    finishLoading(store, seen);
    keepShuffle();
  }

  /** A drawn shuffle is stored before any move asks for a save. */
  function keepShuffle(): void {
    const state = getState();
    const isShuffle = isInPlay(state) && !hasMoves(state) && isWorthKeeping(state);
    if (isShuffle && seen && state.isSeen && changes.present().isChanged) save();
  }

  function weigh(found: StoredEntry, writes: boolean): Exchange {
    const ours = left ?? changes.present();
    // A host's `storage` can change stores without changing objects.
    if (haveOtherIds(seen, found)) return { entry: found, ours };
    const verdict = slot.judge(found, ours, writes);
    const saved = verdict.kind === 'write' ? verdict.entry : found;
    const records = mergeRecords(game, found.records, ours.records);
    if (!writes || (saved === found && records === found.records))
      return { entry: found, ours, verdict };
    const last = saved !== found && ours.isChanged ? ours.recordKey : found.last;
    return { entry: { ...saved, records, last, id: found.id ?? drawSeed() }, ours, verdict };
  }

  /** The next exchange depends on this, so it can't wait for the player's queue as `show` must. */
  function conclude(done: Exchange): void {
    const { entry, ours, verdict } = done;
    const before = seen;
    failures.remove(retry);
    if (!verdict) return onOtherStore();
    seen = entry;
    if (verdict.kind === 'write') {
      slot.settle(verdict);
      ours.markStored();
    }
    show(done, before);
    if (verdict.kind === 'write' && (left || !getState().isSeen)) tellOfLateWrite(storageKey);
  }

  const show = store.queued(({ entry, ours, verdict }: Exchange, before?: StoredEntry) => {
    if (left || !verdict) return;
    if (!before) forgetOtherStore(store, past, following.place(), entry);
    past.source = { place: following.place(), entry };
    takeValues(store, entry, before);
    player.addRecords(entry.records);
    if (verdict.kind === 'blocked') {
      const message = `"${storageKey}" holds a game that could not be read before; it is left as it is`;
      return failures.add(giveWay, new GameError('storage-failed', message));
    }
    failures.remove(giveWay);
    if (verdict.kind === 'write') failures.retryAll();
    // A move that was made meanwhile is later than anything that was read.
    const isTakenUp =
      verdict.kind === 'takeUp' && ours.markStored() && isWelcome(store, verdict.game);
    if (isTakenUp) slot.settle(verdict);
    if (getState().status === 'loading') open(isTakenUp ? verdict.game : undefined);
    else if (isTakenUp) takeUp(verdict.game);
  });

  const fail = store.queued((error: unknown) => {
    failures.add(retry, error);
    if (!left && getState().status === 'loading') open();
  });

  /** Reads the store, writes what is newer here, and takes up what is newer there. */
  function exchange(): Eventually<void> {
    const writes = isWriteDue;
    let done: Exchange | undefined;
    isExchangeAhead = writes;

    function change(found: StoredEntry): StoredEntry | undefined {
      if (writes) isExchangeAhead = isWriteDue = false;
      done = weigh(found, writes);
      return done.entry === found ? undefined : done.entry;
    }
    const place = following.place();
    return after(
      // A mere read waits for no other game's write.
      () =>
        writes
          ? changeEntry(place, game.id, change)
          : after(() => readEntry(place, game.id), change),
      () => done && conclude(done),
      (error) => {
        if (writes && !done) isExchangeAhead = false;
        isWriteDue ||= writes;
        fail(error);
      },
    );
  }

  function look(): void {
    if (isExchangeAhead || !storageKey) return;
    isExchangeAhead = true;
    const writes = isWriteDue;
    const exchanged = inTurn(exchange);
    if (writes) noteWrite(saveName, exchanged);
  }

  function save(): void {
    isWriteDue = true;
    look();
  }

  const retry = store.queued(look);
  /** Gives up the game that was begun in place of one that couldn't be read. */
  const giveWay = store.queued(() => {
    changes.startFrom(() => {});
    look();
  });

  // Play may have begun while this code could not be fetched.
  if (getState().status !== 'loading') changes.note(player.getInitialState());
  else if (!storageKey) open();
  if (!storageKey) return { follow: () => {}, stop: () => {} };

  const stopListening = together(
    player.subscribe(({ isSeen }, previous) => {
      changes.note(previous);
      if (!changes.isStarting()) keepChoices(player, terms, previous);
      if (isSeen && !previous.isSeen) keepShuffle();
    }),
    player.onSignal((signal) => {
      if (signal.type === 'save') save();
      if (signal.type === 'newRun' && !changes.isStarting()) keepShuffle();
      if (signal.type === 'remember') void keepValue(player, signal.name, () => signal.value);
    }),
    watchOtherTabs(player, retry),
  );
  void inTurn(() => waitForWrite(saveName));
  if (changes.present().movedAt) save();
  else look();

  return {
    follow: following.follow,
    stop() {
      stopListening();
      following.stop();
      failures.remove(giveWay);
      left = changes.present();
      if (isWriteDue || left.movedAt) save();
      else failures.remove(retry);
    },
  };
}
