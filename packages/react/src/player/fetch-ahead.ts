import type { Player } from './contract';
import type { CleanUp } from './listen';
import { featuresOf } from './state';

const IDLE_WAIT_MS = 1000;
const SIGNS_OF_PLAY = ['start', 'move', 'blocked', 'pausedChange'];

function atIdle(task: () => void): CleanUp {
  // Safari has no idle callbacks.
  if (!window.requestIdleCallback) {
    const timer = setTimeout(task, IDLE_WAIT_MS);
    return () => clearTimeout(timer);
  }
  const idle = requestIdleCallback(task, { timeout: IDLE_WAIT_MS });
  return () => cancelIdleCallback(idle);
}

/** Fetches what the features may need, so that play can go on offline. A failure can wait. */
export function fetchAhead(player: Player): void {
  player.onSignal(({ type }) => {
    if (SIGNS_OF_PLAY.includes(type)) player.engage();
  });
  player.whenever(
    ({ isEngaged }) => isEngaged,
    () =>
      atIdle(() => {
        const state = player.getState();
        void Promise.allSettled(featuresOf(state).map(async (each) => each.fetchAhead?.(state)));
      }),
  );
}
