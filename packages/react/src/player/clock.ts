/** Something that advances in fixed steps. */
export interface Driver {
  stepMs(): number;
  step(): void;
}

export interface Clock {
  /** Whether to wake at every frame, or only when a step is due. */
  isSmooth: boolean;
  /** Calls `listener` after the steps of each wake-up. Returns its clean-up. */
  onFrame(listener: (elapsedMs: number) => void): () => void;
  /** How far the next step has come, from 0 to 1. */
  progress(): number;
  isRunning(): boolean;
  /** Runs `driver`, or stops if there is none. */
  drive(driver?: Driver): void;
  reset(): void;
  /** Makes the next step wait this much longer, while the picture stands still. */
  setLeadIn(ms: number): void;
}

/** After a stall the game skips time, so that it never races through what nobody saw. */
const MAX_CATCH_UP_MS = 100;

export function createClock(isSmooth: boolean): Clock {
  const frameListeners = new Set<(elapsedMs: number) => void>();
  let driver: Driver | undefined;
  let stepMs = 1;
  // Kept across pauses, so that pausing neither gains nor loses time.
  let owedMs = 0;
  let leadInMs = 0;
  let lastMs = 0;
  let cancel: (() => void) | undefined;

  function accrue(nowMs: number): number {
    const elapsedMs = Math.max(0, nowMs - lastMs);
    lastMs += elapsedMs;
    const waitedMs = Math.min(leadInMs, elapsedMs);
    leadInMs -= waitedMs;
    owedMs = Math.min(owedMs + elapsedMs - waitedMs, stepMs + MAX_CATCH_UP_MS);
    return elapsedMs;
  }

  function schedule(): void {
    if (!driver || cancel) return;
    stepMs = driver.stepMs();
    if (clock.isSmooth) {
      const frame = requestAnimationFrame(wake);
      cancel = () => cancelAnimationFrame(frame);
    } else {
      const dueMs = Math.ceil(leadInMs + stepMs - owedMs);
      const timer = setTimeout(() => wake(performance.now()), dueMs);
      cancel = () => clearTimeout(timer);
    }
  }

  function stop(): void {
    if (cancel) accrue(performance.now());
    cancel?.();
    cancel = undefined;
  }

  function wake(nowMs: number): void {
    cancel = undefined;
    const elapsedMs = accrue(nowMs);
    try {
      while (driver && owedMs >= (stepMs = driver.stepMs())) {
        owedMs -= stepMs;
        driver.step();
      }
      for (const listener of frameListeners) listener(elapsedMs);
    } finally {
      // A host's drawing that throws must not freeze the game.
      schedule();
    }
  }

  const clock: Clock = {
    isSmooth,
    onFrame(listener) {
      frameListeners.add(listener);
      return () => frameListeners.delete(listener);
    },
    progress: () => Math.max(0, Math.min(1, owedMs / stepMs)),
    isRunning: () => !!driver,
    drive(next) {
      if (next === driver) return;
      stop();
      driver = next;
      lastMs = performance.now();
      schedule();
    },
    reset() {
      owedMs = leadInMs = 0;
      lastMs = performance.now();
    },
    setLeadIn(ms) {
      if (ms === leadInMs) return;
      stop();
      leadInMs = ms;
      schedule();
    },
  };
  return clock;
}
