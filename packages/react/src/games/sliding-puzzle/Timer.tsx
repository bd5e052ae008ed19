import { useEffect, useState, type ReactElement } from 'react';
import { StatView } from '../../shell/Display';
import { useEngineState, useLatest } from '../../store/hooks';
import type { SlidingPuzzleHost } from './kit';

export function Timer({ host: { engine, t } }: { host: SlidingPuzzleHost }): ReactElement | null {
  const [seconds, setSeconds] = useState(0);
  const shown = useLatest(seconds);
  const [isShown, isRunning, setup] = useEngineState(
    engine,
    ({ guest, status, hasStarted, isSeen, run }) =>
      [!guest, !guest && status === 'playing' && hasStarted && isSeen, run.setup] as const,
  );

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      const elapsedMs = engine.stopwatch.elapsedMs();
      const whole = Math.floor(elapsedMs / 1000);
      // React may commit even for a state that hasn't changed.
      if (whole !== shown.current) setSeconds(whole);
      if (isRunning) timer = setTimeout(show, 1000 - (elapsedMs % 1000));
    };
    show();
    return () => clearTimeout(timer);
  }, [engine, isRunning, setup, shown]);

  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return isShown ? <StatView stat={[t('sliding-puzzle.time'), time]} /> : null;
}
