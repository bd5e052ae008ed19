export type Queued = <Args extends unknown[]>(
  task: (...args: Args) => void,
) => (...args: Args) => void;

/**
 * Wraps tasks so that one called from inside another waits for it. Otherwise a listener that
 * dispatches would hide a state from the listeners after it.
 */
export function createQueue(): Queued {
  const waiting: (() => void)[] = [];
  let isBusy = false;
  return (task) =>
    (...args) => {
      waiting.push(() => task(...args));
      if (isBusy) return;
      isBusy = true;
      try {
        while (waiting.length > 0) waiting.shift()?.();
      } finally {
        isBusy = false;
      }
    };
}
