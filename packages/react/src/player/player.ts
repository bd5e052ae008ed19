import { GameError } from '@gamelets/core/internal/errors';
import { createActions } from './actions';
import { drawSeed, readOptions } from './attempts';
import { tellHost } from './callbacks';
import type { Player, Settings } from './contract';
import { firstState, hostConfigOf, type InitialView } from './first-state';
import type { RulesOf } from './game-types';
import { createMounting } from './mounting';
import { createOccasions } from './occasions';
import type { Source } from './state';
import type { Saving } from './storage/saves';
import { createPlayerStore } from './store';
import { keyOf } from './values';

/** Creates one game's player. It touches nothing outside itself until `configure` and `connect`. */
export function createPlayer(
  game: RulesOf,
  firstSource: Source,
  firstSettings: Settings,
  initialView: InitialView = {},
): Player {
  let settings = firstSettings;
  const store = createPlayerStore(
    firstState(game, firstSource, settings, initialView),
    () => settings,
  );
  const { view, queued, send, update } = store;
  const actions = createActions(store);
  const { getElement, saveIfPlaying, ...mounting } = createMounting(store, actions);
  /** What the game was last opened with. */
  let opened: { key: string; source: Source } | undefined;
  /** A `defaultSave` is for the first options alone. */
  let hasHadOptions = false;
  let isDefaultSaveDue = false;
  let saving: Saving | undefined;

  /** Fetches the storage feature, which ends `loading`. Without it play goes on, unsaved. */
  function startSaving(defaultSave: Settings['defaultSave']): Saving {
    let isWanted = true;
    let arrived: Saving | undefined;
    const onOtherStore = (): void => opened && open(opened.source, settings, true);
    const load = (): void =>
      void import('./on-demand').then(
        ({ keepSaves }) => {
          if (!isWanted || arrived) return;
          player.clearFailure(load);
          queued(() => (arrived = keepSaves(player, store, { defaultSave, onOtherStore })))();
        },
        queued((error) => {
          if (!isWanted) return;
          player.report(error, { topic: 'save', owner: load, retry: load });
          send({ type: 'loaded', seed: drawSeed() });
        }),
      );
    load();
    return {
      follow: (next) => arrived?.follow(next),
      stop() {
        isWanted = false;
        arrived?.stop();
        player.clearFailure(load);
      },
    };
  }

  function open(source: Source, next: Settings, isOtherStore = false): void {
    // The game that is leaving belongs to the settings that it was played under.
    if (!isOtherStore) saveIfPlaying();
    saving?.stop();
    const defaultSave = hasHadOptions ? undefined : next.defaultSave;
    const waitsForSave = !!(next.storageKey || defaultSave);
    const isElsewhere = isOtherStore || (next.storageKey || '') !== (settings.storageKey || '');
    const storageGeneration = view.getState().storageGeneration + 1;
    settings = next;
    hasHadOptions ||= !!source;
    isDefaultSaveDue = !!defaultSave;
    update({
      host: hostConfigOf(next),
      ...(isElsewhere && { records: {}, remembered: {}, storageGeneration }),
    });
    send({ type: 'open', source, waitsForSave, seed: drawSeed() });
    const isReadable = source && waitsForSave && view.getState().status === 'loading';
    saving = isReadable ? startSaving(defaultSave) : undefined;
  }

  /** Opens the same game with another start screen or countdown. A `defaultSave` that is still on its way is kept. */
  function reopen(source: Source, next: Settings): void {
    if (isDefaultSaveDue && view.getState().status === 'loading') hasHadOptions = false;
    open(source, next);
  }

  function takeSettings(next: Settings): void {
    const before = view.getState().host;
    const host = hostConfigOf(next);
    settings = next;
    saving?.follow(next);
    if (keyOf(host) !== keyOf(before)) update({ host });
    if (host.paused !== undefined && host.paused !== before.paused) {
      send({ type: host.paused ? 'pause' : 'resume', by: 'host' });
    }
  }

  function configure(source: Source, next: Settings): void {
    const options = source && !(source instanceof GameError) ? readOptions(game, source) : source;
    const key = keyOf(options) + keyOf(next.storageKey ?? undefined);
    const isSameGame = key === opened?.key;
    opened = { key, source };
    // A start screen may come or go late, as when consent is looked up after mount.
    const { hasBeenPlayed, host } = view.getState();
    const isOtherOpening =
      !hasBeenPlayed && hostConfigOf(next).hasStartScreen !== host.hasStartScreen;
    if (!isSameGame) open(source, next);
    else if (isOtherOpening) reopen(source, next);
    else takeSettings(next);
  }

  const occasions = createOccasions(store, configure, () => player);
  /** A daily game reads the date at each new game. */
  const withTodaysDate = (action: () => void, keepsGameUnderWay: boolean) => (): void => {
    occasions.readDate(keepsGameUnderWay);
    action();
  };

  const player: Player = {
    // After the spreads, V8 would keep this getter, and so this game, in the shape of later ones.
    get element() {
      return getElement();
    },
    ...view,
    ...actions,
    ...mounting,
    configure: queued(occasions.configure),
    retryOccasion: occasions.retryOccasion,
    dropChallenge: occasions.dropChallenge,
    start: withTodaysDate(actions.start, true),
    restart: withTodaysDate(actions.restart, !game.tickMs),
    setFrameConfig: queued((frame) => {
      const { frame: before, hasBeenPlayed } = view.getState();
      const isOtherGame = frame.countdownMs !== before.countdownMs;
      const isOtherOpening = !hasBeenPlayed && frame.hasStartScreen !== before.hasStartScreen;
      const bringsDays = frame.optionsForDay !== before.optionsForDay;
      if (isOtherGame) saveIfPlaying();
      update({ frame });
      if (opened && (isOtherGame || isOtherOpening)) reopen(opened.source, settings);
      if (bringsDays) occasions.retryOccasion();
    }),
  };
  view.onSignal((signal) => tellHost(view, signal));
  return player;
}
