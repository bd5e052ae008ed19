import {
  play,
  redo,
  restart,
  toReplay,
  undo,
  type Game,
  type Replay,
  type Run,
  type Summary,
} from '@gamelets/core';
import { createStore } from 'zustand/vanilla';
import { createClock, type Driver } from './clock';
import type { Engine, EngineState, Guest, Model, Source } from './engine-types';
import {
  NO_HELP,
  UNPLAYED,
  derive,
  hasStartScreen,
  openModel,
  recordResult,
  statusOfRun,
  toGameError,
} from './model';
import type { Keeper, Restored } from './persistence';
import { watchPresence } from './presence';
import { createQueue } from './queue';
import { deal, definedOnly } from './setups';
import { createStopwatch } from './stopwatch';
import type { GameController, GameResult, GameSettings } from './types';

const TICK = { type: 'tick' };

export function resultOf<O, S, A, M extends Summary>(
  engine: Engine<O, S, A, M>,
): GameResult<O, A, M> {
  const { summary, isAssisted } = engine.getState();
  const replay = engine.controller.getReplay();
  return { ...summary, replay, assisted: !!isAssisted } as GameResult<O, A, M>;
}

/** Creates a game's store. It touches nothing outside itself until `connect` and `open`. */
export function createEngine<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  firstSource: Source<O>,
  firstSettings: GameSettings<O, A, M>,
  guest?: Guest<S>,
): Engine<O, S, A, M> {
  type Change = Partial<Model<O, S, A, M>>;
  const isRealTime = !!game.tickMs;
  const queued = createQueue();
  const clock = createClock(isRealTime);
  const stopwatch = createStopwatch();
  const ticker: Driver | undefined = game.tickMs && {
    stepMs: () => game.tickMs?.(get().state) as number,
    step: () => engine.play([TICK as A]),
  };
  /** Every control ever pressed; releasing one that isn't held has no effect. */
  const controls = new Set<unknown>();
  let element: HTMLElement | null = null;
  let stopWatching: (() => void) | undefined;
  let openKey: string | undefined;
  let keeper: Keeper | undefined;

  const first = openModel(game, firstSource, firstSettings.paused, false);
  const store = createStore<EngineState<O, S, A, M>>(() =>
    derive({ ...first, ...coverForSave(first, firstSettings), records: {}, isSeen: true, guest }),
  );
  const get = store.getState;

  function coverForSave(
    { error }: Change,
    { storageKey, defaultSave }: typeof firstSettings,
  ): Change {
    return !error && (storageKey || defaultSave) ? { runStatus: 'loading' } : {};
  }

  function syncClock({ status, isSeen, guest, solver, hasStarted } = get()): void {
    const isLive = !!stopWatching && isSeen && status === 'playing';
    stopwatch.setRunning(isLive && hasStarted && !guest);
    clock.drive(isLive ? (guest ? guest.driver : (solver ?? ticker)) : undefined);
  }

  /** The one way that the store changes, so each callback follows from a transition, once. */
  function update(change: Change): void {
    const before = get();
    const after = derive({ ...before, ...change });
    syncClock(after);
    store.setState(after, true);
    if (after.guest) return;
    const { score } = after.summary;
    if (after.hasStarted && change.hasStarted) engine.settings.onStart?.();
    if (after.run !== before.run && score !== game.summary(before.run.state).score) {
      engine.settings.onScoreChange?.(score);
    }
  }

  function getReplay(): Replay<O, A> {
    const { run, isAssisted } = get();
    return { ...toReplay(run), meta: { assisted: !!isAssisted, elapsedMs: stopwatch.elapsedMs() } };
  }

  function save(): void {
    if (get().guest) return;
    keeper?.save();
    engine.settings.onSave?.(getReplay());
  }

  function saveIfUnderWay(): void {
    if (get().hasStarted && get().status === 'playing') save();
  }

  function advance(step: (run: Run<O, S, A, M>) => Run<O, S, A, M>, isSolving?: boolean): void {
    const before = get();
    if (before.guest || before.status !== 'playing') return;
    const run = step(before.run);
    if (run === before.run) return;
    const summary = game.summary(run.state);
    const hasEnded = summary.outcome !== 'playing';
    update({
      run,
      runStatus: summary.outcome,
      ...(!before.hasStarted && { hasStarted: true, hasPlayer: true }),
      ...(before.help && (hasEnded || !isSolving) && NO_HELP),
      ...(hasEnded && recordResult(before, summary)),
    });
    if (hasEnded || !isRealTime) save();
    if (hasEnded) engine.settings.onEnd?.(resultOf(engine));
  }

  function noteControl(action: unknown): void {
    const { type, control } = Object(action) as { type?: unknown; control?: unknown };
    if (type === 'press') controls.add(control);
  }

  function releaseAll(run: Run<O, S, A, M>): Run<O, S, A, M> {
    return play(run, ...[...controls].map((control) => ({ type: 'release', control }) as A));
  }

  function setPaused(paused: boolean): void {
    const { status, guest, run, hasStarted } = get();
    if (status !== (paused ? 'playing' : 'paused')) return;
    const next = paused ? 'paused' : 'playing';
    if (guest) return update({ guest: { ...guest, status: next } });
    update({ ...NO_HELP, runStatus: next, run: releaseAll(run) });
    if (paused && hasStarted) save();
  }

  function requestPause(paused: boolean, isForced?: boolean): void {
    if (get().status !== (paused ? 'playing' : 'paused')) return;
    if (isForced || engine.settings.paused !== !paused) setPaused(paused);
    engine.settings.onPausedChange?.(paused);
  }

  const interrupt = queued(() => {
    if (isRealTime && !get().guest) requestPause(true, true);
  });

  const setSeen = queued((isSeen: boolean) => {
    if (isSeen === get().isSeen) return;
    update({ isSeen });
    if (isSeen) return;
    if (isRealTime) interrupt();
    else saveIfUnderWay();
  });

  function watchPage(): void {
    stopWatching?.();
    stopWatching = watchPresence(element, setSeen, interrupt);
    syncClock();
  }

  /** Replaces the run. Bad options are reported and leave the game as it was. */
  function redeal(options: O | undefined, toReady?: boolean): void {
    const before = get();
    const isHostsReplay = before.mode === 'replay' && !before.watched;
    if (isHostsReplay || before.runStatus === 'loading' || (before.error && !options)) return;
    const chosen = { ...before.chosen, ...definedOnly(options) } as O;
    let dealt;
    try {
      dealt = deal(game, { ...before.given, ...chosen });
    } catch (error) {
      return engine.report(toGameError(error, 'invalid-option'));
    }
    clock.reset();
    stopwatch.reset();
    const { paused, onPausedChange } = engine.settings;
    update({
      ...UNPLAYED,
      ...dealt,
      chosen,
      guest: undefined,
      hasPlayer: true,
      runStatus: toReady ? 'ready' : statusOfRun(dealt, paused),
      hasStarted: !toReady && hasStartScreen(before),
    });
    if (before.hasStarted) save();
    if (before.runStatus === 'paused' || (paused && !toReady)) onPausedChange?.(false);
  }

  function restore({ records, saved }: Restored<O, S, A, M>, runStatus: Change['runStatus']): void {
    if (!saved) return update({ records, runStatus });
    for (const entry of toReplay(saved.run).log) entry.forEach(noteControl);
    stopwatch.reset(saved.run.meta?.elapsedMs);
    // A resumed game has started before, so the flag goes in without the transition's `onStart`.
    store.setState({ hasStarted: true });
    update({
      ...saved,
      records,
      run: releaseAll(saved.run),
      runStatus: 'paused',
      hasPlayer: true,
      isAssisted: saved.run.meta?.assisted,
      ...(get().mode === 'autoplay' && { guest: undefined }),
    });
    if (!get().guest) engine.settings.onPausedChange?.(true);
  }

  function open(source: Source<O>, key: string): void {
    if (key === openKey) return;
    saveIfUnderWay();
    openKey = key;
    keeper = undefined;
    clock.reset();
    stopwatch.reset();
    const model = openModel(game, source, engine.settings.paused, true);
    const cover = source ? coverForSave(model, engine.settings) : {};
    update({ ...model, ...cover });
    if (model.error) engine.report(model.error);
    if (!cover.runStatus) return;

    const finish = queued((persistence?: typeof import('./persistence')) => {
      if (key !== openKey || get().run !== model.run) return;
      const opened = persistence?.openKeeper(engine);
      keeper = opened?.keeper;
      const status =
        model.runStatus === 'ready' ? 'ready' : statusOfRun(model, engine.settings.paused);
      restore(opened ?? get(), status);
    });
    import('./persistence').then(finish, (error) => {
      engine.report(error);
      finish();
    });
  }

  /** Focus moves first: the button that was clicked is about to leave the page. */
  function focusing<Args extends unknown[]>(task: (...args: Args) => void): typeof task {
    return queued((...args: Args) => {
      element?.focus({ preventScroll: get().isSeen });
      task(...args);
    });
  }

  const controller: GameController<O, S, A, M> = {
    get element() {
      return element;
    },
    get internal() {
      return engine;
    },
    attach(next) {
      element = next;
      if (stopWatching) watchPage();
    },
    focus: () => element?.focus(),
    start: focusing(() => {
      const { guest, status } = get();
      if (guest || (status !== 'playing' && status !== 'paused')) redeal(undefined);
    }),
    pause: queued(() => requestPause(true)),
    resume: focusing(() => requestPause(false)),
    restart: focusing((options?: O) => {
      // Passed straight to `onClick`, it gets an event where the options would be.
      if ('nativeEvent' in Object(options)) options = undefined;
      if (!options && !isRealTime && !get().guest) requestPause(false);
      if (options || isRealTime || get().guest || get().status !== 'playing') redeal(options);
      else advance(restart);
    }),
    quit: queued(() => {
      redeal(undefined, true);
      engine.settings.onQuit?.();
    }),
    dispatch: (...actions) => engine.play(actions),
    undo: queued(() => advance(undo)),
    redo: queued(() => advance(redo)),
    hint: queued(() => {
      if (!get().guest && get().status === 'playing')
        update({ ...NO_HELP, help: { kind: 'hint' } });
    }),
    getState: () => get().snapshot,
    getReplay,
  };

  const engine: Engine<O, S, A, M> = {
    game,
    controller,
    clock,
    settings: firstSettings,
    getState: get,
    getInitialState: store.getInitialState,
    subscribe: store.subscribe,
    update: queued(update),
    connect() {
      watchPage();
      return () => {
        stopWatching?.();
        stopWatching = undefined;
        syncClock();
        saveIfUnderWay();
      };
    },
    open: queued(open),
    choose: queued((options: O) => redeal(options, true)),
    begin: focusing((options?: O) => redeal(options)),
    play: queued((actions: readonly A[], isSolving?: boolean) => {
      actions.forEach(noteControl);
      advance((run) => play(run, ...actions), isSolving);
    }),
    setPaused: queued(setPaused),
    markAssisted: queued(() => {
      if (get().isAssisted) return;
      update({ isAssisted: true });
      save();
    }),
    elapsedMs: stopwatch.elapsedMs,
    report: (error) => engine.settings.onError?.(toGameError(error)),
  };
  return engine;
}
