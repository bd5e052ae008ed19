import type { GameError } from '@gamelets/core';
import type { Load } from './resolve';
import { stableStringify, toGameError } from './values';

interface Task {
  readonly abort: AbortController;
  outcome?: { readonly value: unknown } | { readonly error: GameError };
}

/** Runs the tasks that features ask for as they resolve the options. */
export interface Loader {
  /** Calls `resolve`, and drops the tasks that it no longer asks for. */
  during<Value>(resolve: (load: Load) => Value): Value;
  /** Drops the tasks that failed, so that they run again. */
  forgetFailed(): void;
  /** Drops the tasks that are still running. */
  stop(): void;
}

export function createLoader(onArrival: () => void): Loader {
  const tasks = new Map<string, Task>();

  function drop(isUnwanted: (task: Task, key: string) => boolean): void {
    for (const [key, task] of tasks) {
      if (!isUnwanted(task, key)) continue;
      task.abort.abort();
      tasks.delete(key);
    }
  }

  function start(run: (signal: AbortSignal) => unknown): Task {
    const task: Task = { abort: new AbortController() };
    const { signal } = task.abort;
    const value = run(signal);
    if (!(value instanceof Promise)) return { ...task, outcome: { value } };
    void value
      .then(
        (value) => (task.outcome = { value }),
        (cause) => (task.outcome = { error: toGameError(cause) }),
      )
      .then(() => signal.aborted || onArrival());
    return task;
  }

  return {
    during(resolve) {
      const asked = new Set<string>();
      const resolved = resolve(<Value>(name: unknown, run: (signal: AbortSignal) => unknown) => {
        const key = stableStringify(name);
        asked.add(key);
        if (!tasks.has(key)) tasks.set(key, start(run));
        const outcome = tasks.get(key)?.outcome;
        if (outcome && 'error' in outcome) throw outcome.error;
        return outcome?.value as Value | undefined;
      });
      drop((_, key) => !asked.has(key));
      return resolved;
    },
    forgetFailed: () => drop(({ outcome }) => !!outcome && 'error' in outcome),
    stop: () => drop(({ outcome }) => !outcome),
  };
}
