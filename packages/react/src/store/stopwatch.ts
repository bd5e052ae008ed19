export interface Stopwatch {
  elapsedMs(): number;
  setRunning(isRunning: boolean): void;
  reset(elapsedMs?: number): void;
}

/** Measures time played without running any timer. */
export function createStopwatch(): Stopwatch {
  let bankedMs = 0;
  let sinceMs: number | undefined;
  const elapsedMs = (): number =>
    Math.round(bankedMs + (sinceMs === undefined ? 0 : performance.now() - sinceMs));
  return {
    elapsedMs,
    setRunning(isRunning) {
      if (isRunning === (sinceMs !== undefined)) return;
      bankedMs = elapsedMs();
      sinceMs = isRunning ? performance.now() : undefined;
    },
    reset(startMs = 0) {
      bankedMs = startMs;
      sinceMs = undefined;
    },
  };
}
