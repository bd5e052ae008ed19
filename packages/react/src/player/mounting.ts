import type { Player, PlayerActions } from './contract';
import { hasFocus, isTyping } from './focus';
import { inheritFocus } from './inherit-focus';
import type { CleanUp } from './listen';
import type { Opening } from './opening';
import { prefersReducedMotion } from './reduced-motion';
import { isInPlay } from './state';
import type { PlayerStore } from './store';
import { watchVisibility, type Visibility } from './visibility';

export interface Mounting extends Pick<Player, 'connect' | 'attach' | 'focus'> {
  getElement(): HTMLElement | null;
}

/** A puzzle's page stays put for this long, so that a double click lands on one square. */
const DOUBLE_CLICK_MS = 400;

/** A puzzle has just been touched, so the page glides. A host's layout may be taller than the window. */
function bringIntoView(root: HTMLElement, isUrgent: boolean): void {
  const fits = root.offsetHeight <= (root.ownerDocument.defaultView ?? window).innerHeight;
  const behavior = isUrgent || prefersReducedMotion() ? 'instant' : 'smooth';
  // A host's unit tests have no scrolling.
  (fits ? root : root.querySelector('[data-part=stage]'))?.scrollIntoView?.({
    block: 'nearest',
    behavior,
  });
}

/** Ties a player to its page: a game runs only while it can be seen and keys can reach it. */
export function createMounting(
  { view, queued, update, raise }: PlayerStore,
  { interrupt }: PlayerActions,
  opening: Opening,
): Mounting {
  let element: HTMLElement | null = null;
  let stopWatching: CleanUp | undefined;

  /** A paused or ended game had its checkpoint as it became so. */
  function checkpointIfPlaying(): void {
    const state = view.getState();
    if (state.hasStarted && isInPlay(state)) raise({ type: 'checkpoint' });
  }

  const setVisibility = queued(({ isSeen, isPageHidden }: Visibility) => {
    const before = view.getState();
    if (isSeen !== before.isSeen || isPageHidden !== before.isPageHidden) {
      update({ isSeen, isPageHidden });
    }
    if (isSeen) return;
    if (before.pace.pausesWhenAway) interrupt();
    else checkpointIfPlaying();
  });
  const showIn = queued((root?: HTMLElement) => {
    if (root !== view.getState().element) update({ element: root });
  });

  function focus(): void {
    if (!element) return;
    element.focus({ preventScroll: view.getState().isSeen });
    // A modal dialog keeps focus until it has gone.
    if (!hasFocus(element)) inheritFocus(element);
  }

  function watchPage(): void {
    stopWatching?.();
    stopWatching = watchVisibility(element, setVisibility, interrupt);
  }

  // A game that begins to run takes focus, or else pauses. It looks a moment later, since a modal
  // dialog that is closing keeps focus from it until it has gone.
  view.whenever(
    (state) => state.hasStarted && isInPlay(state) && state.element && [state.run.setup],
    () => {
      const { pausesWhenAway } = view.getState().pace;
      const timer = setTimeout(
        () => {
          if (pausesWhenAway && element && !hasFocus(element) && !isTyping(element.ownerDocument))
            focus();
          if (!element || !hasFocus(element)) interrupt();
          // A puzzle that has been scrolled away from in the meantime is left there.
          else if (pausesWhenAway || view.getState().isSeen) bringIntoView(element, pausesWhenAway);
        },
        pausesWhenAway ? 0 : DOUBLE_CLICK_MS,
      );
      return () => clearTimeout(timer);
    },
  );

  return {
    getElement: () => element,
    focus,
    attach(next) {
      element = next;
      if (next) {
        if (!stopWatching) return;
        showIn(next);
        return watchPage();
      }
      // A controller may outlive its view. StrictMode takes the element away too, but gives it back.
      queueMicrotask(() => {
        if (element || !stopWatching) return;
        stopWatching();
        setVisibility({ isSeen: false, isPageHidden: false });
        showIn(undefined);
      });
    },
    connect() {
      queued(() => opening.refresh({ isConnected: true, element: element ?? undefined }))();
      watchPage();
      // React connects a tree again after hiding it, and by then focus has left unheard.
      if (element && view.getState().hasStarted && !hasFocus(element)) interrupt();
      return queued(() => {
        stopWatching?.();
        stopWatching = undefined;
        opening.rest();
        update({ isSeen: false, isConnected: false });
        checkpointIfPlaying();
      });
    },
  };
}
