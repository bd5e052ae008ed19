import type { Player } from './contract';
import { featuresOf } from './state';

const SIGNS_OF_PLAY = ['start', 'move', 'blocked', 'pausedChange'];

/** Fetches what the features may need, so that play can go on offline. A failure can wait. */
export function fetchAhead(player: Player): void {
  player.onSignal(({ type }) => {
    if (SIGNS_OF_PLAY.includes(type)) player.engage();
  });
  player.whenever(
    ({ isEngaged }) => isEngaged,
    () => {
      const state = player.getState();
      void Promise.allSettled(featuresOf(state).map(async (each) => each.fetchAhead?.(state)));
    },
  );
}
