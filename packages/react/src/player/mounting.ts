import type { Player, PlayerActions } from './contract';
import { hasFocus } from './focus';
import type { CleanUp } from './listen';
import { isInPlay } from './state';
import type { PlayerStore } from './store';
import { watchVisibility } from './visibility';

export interface Mounting extends Pick<Player, 'connect' | 'attach' | 'focus'> {
  getElement(): HTMLElement | null;
  /** A paused or ended game was saved as it became so. Must be called inside `queued`. */
  saveIfPlaying(): void;
}

/** Ties a player to its page: a game runs only while it can be seen, and is saved as it leaves. */
export function createMounting(store: PlayerStore, { interrupt }: PlayerActions): Mounting {
  const { view, queued, update, raise } = store;
  let element: HTMLElement | null = null;
  let stopWatching: CleanUp | undefined;

  function saveIfPlaying(): void {
    const state = view.getState();
    if (state.hasStarted && isInPlay(state)) raise({ type: 'save' });
    else store.saveWaiting();
  }

  const setSeen = queued((isSeen: boolean) => {
    // A game that is out of view can still be played through its handle.
    if (isSeen === view.getState().isSeen) return isSeen ? undefined : store.saveWaiting();
    update({ isSeen });
    if (isSeen) return;
    if (view.game.tickMs) interrupt();
    else saveIfPlaying();
  });

  function focus(): void {
    if (!element) return;
    element.focus({ preventScroll: view.getState().isSeen });
    // A sliver at the window's edge counts as seen, but nobody can play in it.
    const { top, height } = element.getBoundingClientRect();
    const middle = top + height / 2;
    const isMostlyOut =
      middle < 0 || middle > (element.ownerDocument.defaultView ?? window).innerHeight;
    if (view.game.tickMs && isMostlyOut) element.scrollIntoView({ block: 'nearest' });
  }

  function watchPage(): void {
    stopWatching?.();
    stopWatching = watchVisibility(element, setSeen, interrupt);
  }

  return {
    getElement: () => element,
    saveIfPlaying,
    focus,
    attach(next) {
      element = next;
      if (next) return stopWatching && watchPage();
      // A controller may outlive its view. StrictMode takes the element away too, but gives it back.
      queueMicrotask(() => {
        if (element || !stopWatching) return;
        stopWatching();
        setSeen(false);
      });
    },
    connect() {
      watchPage();
      // React connects a tree again after hiding it, and by then focus has left unheard.
      if (element && view.getState().hasStarted && !hasFocus(element)) interrupt();
      return queued(() => {
        stopWatching?.();
        stopWatching = undefined;
        update({ isSeen: false });
        saveIfPlaying();
      });
    },
  };
}
