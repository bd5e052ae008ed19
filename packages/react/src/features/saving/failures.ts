import type { Player } from '../../player/contract';

/** A player's saves that have failed. They outlast a change of level, to be tried again. */
export interface Failures {
  /** `retry` also tells the task from others. */
  add(retry: () => void, error: unknown): void;
  remove(retry: () => void): void;
  /** Tries the others again, now that storage works. */
  retryAll(): void;
}

export function createFailures(player: Player): Failures {
  const waiting = new Set<() => void>();
  const reported = new Set<string>();
  const retryAll = (): void => [...waiting].forEach((retry) => waiting.has(retry) && retry());
  return {
    retryAll,
    add(retry, error) {
      waiting.add(retry);
      // A failure that lasts is reported once, not at every move.
      if (reported.has(String(error))) return;
      reported.add(String(error));
      player.report(error, { topic: 'save', owner: waiting, retry: retryAll });
    },
    remove(retry) {
      if (!waiting.delete(retry) || waiting.size > 0) return;
      reported.clear();
      player.clearFailure(waiting);
    },
  };
}
