import { historyOf } from '@gamelets/core/internal/run';
import type { RunOf } from '../../player/game-types';

/** A save costs as much as its game is long. Up to this many actions, each move is saved at once. */
const SHORT_GAME_ACTIONS = 500;
const REST_MS = 1000;
const LONGEST_WAIT_MS = 10_000;

export interface Pacing {
  /** Whether to save now. If not, `onDue` is called once the player rests. */
  admits(run: RunOf, canWait?: boolean): boolean;
  isWaiting(): boolean;
}

function isLong(run: RunOf): boolean {
  let actions = 0;
  for (let step = historyOf(run).done; step && actions <= SHORT_GAME_ACTIONS; step = step.next) {
    actions += step.actions?.length ?? 1;
  }
  return actions > SHORT_GAME_ACTIONS;
}

/** Keeps a move's cost the same however long the game is, by saving a long one between moves. */
export function createPacing(onDue: () => void): Pacing {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAtMs: number | undefined;
  return {
    isWaiting: () => dueAtMs !== undefined,
    admits(run, canWait) {
      clearTimeout(timer);
      if (!canWait || !isLong(run)) {
        dueAtMs = undefined;
        return true;
      }
      dueAtMs ??= performance.now() + LONGEST_WAIT_MS;
      timer = setTimeout(onDue, Math.max(0, Math.min(REST_MS, dueAtMs - performance.now())));
      return false;
    },
  };
}
