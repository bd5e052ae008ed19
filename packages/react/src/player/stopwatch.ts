export interface Stopwatch {
  elapsedMs(): number;
  /** With `alarmMs`, the alarm rings once that much time has been played. */
  setRunning(isRunning: boolean, alarmMs?: number): void;
  reset(elapsedMs?: number): void;
}

/** Measures time played. It runs no timer but the alarm's. */
export function createStopwatch(onAlarm: () => void): Stopwatch {
  let bankedMs = 0;
  let sinceMs: number | undefined;
  let alarm: ReturnType<typeof setTimeout> | undefined;
  const elapsedMs = (): number =>
    Math.round(bankedMs + (sinceMs === undefined ? 0 : performance.now() - sinceMs));

  function stopAt(totalMs: number): void {
    clearTimeout(alarm);
    bankedMs = totalMs;
    sinceMs = undefined;
  }

  return {
    elapsedMs,
    setRunning(isRunning, alarmMs) {
      if (isRunning === (sinceMs !== undefined)) return;
      stopAt(elapsedMs());
      if (!isRunning) return;
      sinceMs = performance.now();
      if (!alarmMs) return;
      alarm = setTimeout(() => {
        // A timer is never exact.
        stopAt(alarmMs);
        onAlarm();
      }, alarmMs - bankedMs);
    },
    reset: (startMs = 0) => stopAt(startMs),
  };
}
