import { historyOf } from '@gamelets/core/internal/run';
import type { RunOf } from '../../player/game-types';
import { callbackFailure } from '../../player/values';

/** A save costs as much as its game is long. Up to this many actions, each move is saved at once. */
const SHORT_GAME_ACTIONS = 500;
const REST_MS = 1000;
const LONGEST_WAIT_MS = 10_000;

export interface Pacing {
  /** Saves now, or for a long game that `canWait`, once the player rests. */
  request(run: RunOf, canWait?: boolean): void;
  /** Saves now, if a save is waiting. */
  flush(): void;
}

function isLong(run: RunOf): boolean {
  let actions = 0;
  for (let step = historyOf(run).done; step && actions <= SHORT_GAME_ACTIONS; step = step.next) {
    actions += step.actions?.length ?? 1;
  }
  return actions > SHORT_GAME_ACTIONS;
}

/** Keeps a move's cost the same however long the game is, by saving a long one between moves. */
export function createPacing(save: () => void, onError: (error: unknown) => void): Pacing {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dueAtMs: number | undefined;

  function saveNow(): void {
    clearTimeout(timer);
    dueAtMs = undefined;
    try {
      save();
    } catch (cause) {
      onError(callbackFailure(cause));
    }
  }

  return {
    request(run, canWait) {
      if (!canWait || !isLong(run)) return saveNow();
      clearTimeout(timer);
      dueAtMs ??= performance.now() + LONGEST_WAIT_MS;
      timer = setTimeout(saveNow, Math.max(0, Math.min(REST_MS, dueAtMs - performance.now())));
    },
    flush() {
      if (dueAtMs !== undefined) saveNow();
    },
  };
}
