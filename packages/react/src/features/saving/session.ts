import { shallow } from 'zustand/vanilla/shallow';
import type { Player } from '../../player/contract';
import { listen, together, type CleanUp } from '../../player/listen';
import { mergeRecords, type Records } from '../../player/records';
import type { Signal } from '../../player/requests';
import { hasEnded, isInPlay } from '../../player/state';
import { addEnglish } from '../../player/translate';
import { stableStringify } from '../../player/values';
import { createCurrentGame, type CurrentGame } from './current-game';
import { fieldsOf, findDamage, recordsOf, tableOf, unreadable, withRows } from './format';
import type { Entry, Fields } from './format';
import { createJournal, type Journal } from './journal';
import { createLocation } from './location';
import { SAVING_MESSAGES } from './messages';
import { rememberChoices } from './opening';
import type { SavingTypes } from './props';
import { hasMoves, isWorthKeeping } from './saved-game';
import { storeSummary, type StoreSummary } from './store-summary';
import { createSync } from './sync';

export { openDefaultSave } from './opening';

addEnglish(SAVING_MESSAGES);

/** Short enough that a page which closes in mid-game has a recent read to build on. */
const AUTOSAVE_MS = 3000;

/** Keeps all that one player does under one key and owner. */
export interface Session {
  hear(signal: Signal): void;
  /** Stores the game as it is now. */
  save(): void;
  connect(): CleanUp;
}

/** By scope, so that an owner who comes back finds what their store had not yet taken. */
const journalsOfPlayers = new WeakMap<object, Map<unknown, Journal>>();

function journalOf(player: Player): Journal {
  const { scope } = player.getState().resolved;
  const journals = journalsOfPlayers.get(player) ?? new Map<unknown, Journal>();
  const journal = journals.get(scope) ?? createJournal();
  journalsOfPlayers.set(player, journals.set(scope, journal));
  return journal;
}

function summaryOf(entry: Entry): StoreSummary {
  const details = tableOf(entry, 'details');
  const inProgress = Object.entries(tableOf(entry, 'saves'))
    .filter(([name, text]) => text && !fieldsOf(details[name]).isUnstarted)
    .map(([name]) => name.replace(/\++$/, ''));
  const last = typeof entry.last === 'string' ? entry.last : undefined;
  return { isRead: true, last, inProgress: new Set(inProgress) };
}

/** The values that differ. `shallow` spares a photo from being written out at each move. */
function changedValues(before: Fields, now: Fields): Fields {
  const changed = Object.keys({ ...before, ...now }).filter(
    (name) =>
      !shallow(before[name], now[name]) &&
      stableStringify(before[name]) !== stableStringify(now[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, now[name]]));
}

export function createSession(player: Player<SavingTypes>, missed: readonly Signal[]): Session {
  const { game, getState } = player;
  const { scope } = getState().resolved;
  const location = createLocation(getState);
  const journal = journalOf(player);
  const sync = createSync(location, game.id, journal);
  const reported = new Set<string>();
  let current: CurrentGame | undefined;
  let [isConnected, isRead] = [false, false];
  let failure: unknown;

  const isInScope = (): boolean => getState().resolved.scope === scope;

  function report(error: unknown): void {
    if (reported.has(String(error)) || !isInScope()) return;
    reported.add(String(error));
    player.report(error);
  }

  function onDamage(what: string, cause?: unknown): void {
    report(unreadable(location.key, `holds ${what}`, cause));
  }

  function write(): void {
    if (!isConnected || !journal.hasUnsaved()) return;
    if (getState().isPageHidden) sync.runBeforeLeaving();
    else sync.run();
  }

  function save(): void {
    current?.record();
    write();
  }

  /** A new game is stored before any move asks for it, but no shuffle that nobody has seen. */
  function saveNewGame(): void {
    const state = getState();
    const attempt = state.kept ?? state;
    const isShuffle = isInPlay(state) && state.isSeen && isWorthKeeping(attempt);
    if (current?.hasChanged() && (isShuffle || hasMoves(attempt))) current.record();
    write();
  }

  function addRecords(records: Records): void {
    journal.add({}, (entry) =>
      withRows(entry, 'records', mergeRecords(game, recordsOf(entry), records)),
    );
  }

  /** Brings the player up to date with the store. It waits until the player is idle. */
  function refresh(): void {
    const ifCurrent = (step: () => void): void =>
      player.batch(() => isConnected && isRead && isInScope() && step());
    queueMicrotask(() => {
      ifCurrent(publish);
      ifCurrent(refreshGame);
    });
  }

  function publish(): void {
    const [entry, state] = [journal.view(), getState()];
    const damage = findDamage(entry);
    const values = changedValues(state.remembered, tableOf(entry, 'values'));
    const [before, summary] = [storeSummary.of(state), summaryOf(entry)];
    const isSame =
      before.isRead &&
      before.last === summary.last &&
      shallow(before.inProgress, summary.inProgress);
    player.addRecords(recordsOf(entry));
    if (Object.keys(values).length > 0) player.recall(values);
    if (!isSame) player.set(storeSummary, summary);
    if (damage) onDamage(`a damaged "${damage}" for ${game.id}`);
  }

  function refreshGame(): void {
    if (!current) beginGame();
    current?.refresh();
  }

  function beginGame(): void {
    const { resolved, status } = getState();
    if (!resolved.options || status === 'error') return;
    const { isSibling } = sync;
    current = createCurrentGame(player, { journal, isSibling, onDamage, onEdit: saveNewGame });
  }

  /** A failure is told once for as long as it lasts. */
  function onSynced(error?: unknown): void {
    const before = failure;
    [failure, isRead] = [error, true];
    if (error && String(error) !== String(before)) {
      player.notify({ id: sync, message: 'saveFailed', offer: { name: 'retry', run: sync.run } });
      player.report(error);
    } else if (before && !error) player.dismiss(sync);
    refresh();
  }

  function hear(signal: Signal): void {
    const { records, recordKey, status } = getState();
    switch (signal.type) {
      case 'close':
        location.follow();
        current?.close();
        current = undefined;
        return;
      case 'open':
        if (isConnected && isRead) sync.run();
        return refresh();
      case 'newRun':
        return saveNewGame();
      case 'start':
        return void (isConnected && location.isSlow() && sync.run());
      case 'checkpoint':
        if (hasEnded(status) && recordKey in records)
          addRecords({ [recordKey]: records[recordKey] });
        // A long game's save will wait, and may then have to go without a read.
        return void (
          signal.canWait &&
          location.isSlow() &&
          sync.readAgeMs() > AUTOSAVE_MS &&
          sync.run()
        );
      case 'remember': {
        const { name, update } = signal;
        const edit = (entry: Entry): Entry =>
          withRows(entry, 'values', { [name]: update(tableOf(entry, 'values')[name]) });
        journal.add(signal, edit, true);
        return write();
      }
    }
  }

  /** Reads whenever another tab may have saved. Only a game in sight listens. */
  function watchPage(): CleanUp {
    const page = player.element?.ownerDocument.defaultView ?? window;
    return together(
      listen(page, 'focus', sync.run),
      listen(page, 'online', sync.run),
      listen(page, 'storage', ({ key }: StorageEvent) => {
        if (key === location.key || getState().props.storage) sync.run();
      }),
    );
  }

  function connect(): CleanUp {
    isConnected = true;
    const disconnect = sync.connect(onSynced);
    const stopListening = together(
      player.whenever((state) => state.isSeen && [state.element], watchPage),
      player.whenever(
        (state) => state.pace.runsByItself && isInPlay(state),
        () => {
          const timer = setInterval(() => current?.hasChanged() && save(), AUTOSAVE_MS);
          return () => clearInterval(timer);
        },
      ),
      player.subscribe((state, previous) => {
        if (state.revision === previous.revision || !isInScope()) return;
        const hasResumed = state.status === 'playing' && previous.status === 'paused';
        if (current?.isSettled()) rememberChoices(player, state, previous);
        if (state.isSeen && !previous.isSeen) {
          saveNewGame();
          sync.run();
        } else if (hasResumed) sync.run();
        // A game in play has its checkpoint next.
        else if (state.isPageHidden && !previous.isPageHidden && !isInPlay(state)) write();
      }),
    );
    return () => {
      stopListening();
      // Its checkpoint would come too late.
      if (isInScope() && getState().hasStarted && isInPlay(getState())) current?.record();
      isConnected = false;
      disconnect();
    };
  }

  missed.forEach(hear);
  if (Object.keys(getState().records).length > 0) addRecords(getState().records);
  if (getState().status !== 'loading') beginGame();
  return { hear, save, connect };
}
