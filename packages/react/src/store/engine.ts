import { play, redo, restart, undo, type Game, type Summary } from '@gamelets/core';
import { open, redeal } from './dealing';
import type { Engine, Guest, Source } from './engine-types';
import { NO_HELP, openModel } from './model';
import { requestPause, setPaused } from './pausing';
import { watchPresence } from './presence';
import { createSession, replayOf, saveIfUnderWay } from './session';
import type { GameController, GameSettings } from './types';

/** Creates a game's store. It touches nothing outside itself until `connect` and `open`. */
export function createEngine<O, S, A, M extends Summary>(
  game: Game<O, S, A, M>,
  source: Source<O>,
  settings: GameSettings<O, A, M>,
  guest?: Guest<S>,
): Engine<O, S, A, M> {
  const session = createSession(
    { ...openModel(game, source, settings), records: {}, guest },
    settings,
  );
  const { getState, queued, commit, advance } = session;
  let element: HTMLElement | null = null;
  let stopWatching: (() => void) | undefined;
  let openKey: string | undefined;

  function isUnderWay(): boolean {
    const { status, mode } = getState();
    return mode === 'play' && (status === 'playing' || status === 'paused');
  }

  const interrupt = queued(() => {
    if (game.tickMs && !getState().guest) requestPause(session, true, true);
  });

  const setSeen = queued((isSeen: boolean) => {
    if (isSeen === getState().isSeen) return;
    commit({ isSeen });
    if (isSeen) return;
    if (game.tickMs) interrupt();
    else saveIfUnderWay(session);
  });

  function watchPage(): void {
    stopWatching?.();
    stopWatching = watchPresence(element, setSeen, interrupt);
  }

  /** Focus moves first: the button that was clicked is about to leave the page. */
  function focusing<Args extends unknown[]>(task: (...args: Args) => void): typeof task {
    return queued((...args: Args) => {
      element?.focus({ preventScroll: getState().isSeen });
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
      if (next) return stopWatching && watchPage();
      // The controller may outlive its view. StrictMode takes the element away too, but gives it back.
      queueMicrotask(() => {
        if (element || !stopWatching) return;
        stopWatching();
        setSeen(false);
      });
    },
    focus: () => element?.focus(),
    start: focusing(() => isUnderWay() || redeal(session)),
    pause: queued(() => requestPause(session, true)),
    resume: focusing(() => requestPause(session, false)),
    restart: focusing((options?: O) => {
      // Passed straight to `onClick`, it gets an event where the options would be.
      if ('nativeEvent' in Object(options)) options = undefined;
      if (options || game.tickMs || !isUnderWay()) return redeal(session, options);
      requestPause(session, false, true);
      advance(restart);
      setPaused(session, !!session.settings.paused);
    }),
    quit: queued(() => {
      redeal(session, undefined, true);
      session.settings.onQuit?.();
    }),
    dispatch: (...actions) => engine.play(actions),
    undo: queued(() => advance(undo)),
    redo: queued(() => advance(redo)),
    hint: () => engine.ask('hint'),
    getState: () => getState().snapshot,
    getReplay: () => replayOf(session),
  };

  const engine: Engine<O, S, A, M> = Object.assign(session, {
    controller,
    update: queued(commit),
    connect() {
      watchPage();
      // React connects a tree again after hiding it, and by then focus has left unheard.
      if (element && !element.matches(':focus-within')) interrupt();
      return queued(() => {
        stopWatching?.();
        stopWatching = undefined;
        commit({ isSeen: false });
        saveIfUnderWay(session);
      });
    },
    interrupt,
    open: queued((next: Source<O>, nextSettings: GameSettings<O, A, M>, key: string) => {
      if (key !== openKey) open(session, next, nextSettings);
      else session.settings = nextSettings;
      openKey = key;
    }),
    choose: queued((options: O) => redeal(session, { ...getState().chosen, ...options }, true)),
    begin: focusing((options?: O) => redeal(session, options)),
    play: queued((actions: readonly A[], isSolving?: boolean) =>
      advance((run) => play(run, ...actions), isSolving),
    ),
    setPaused: queued((paused: boolean) => setPaused(session, paused)),
    ask: queued((kind: 'hint' | 'solve') => {
      if (isUnderWay() && getState().status === 'playing') commit({ ...NO_HELP, help: { kind } });
    }),
  });
  return engine;
}
