import { useEffect, useState, type ReactElement } from 'react';
import { Stat } from '../../frame/Display';
import type { Frame } from '../../frame/frame';
import { useLatest, usePlayerState } from '../../frame/hooks';
import { isInPlay } from '../../player/state';

export function Timer({ frame: { player, t } }: { frame: Frame }): ReactElement | null {
  const [seconds, setSeconds] = useState(0);
  const shown = useLatest(seconds);
  const [isShown, isRunning, setup] = usePlayerState(player, (_, state) => {
    const { mode, hasStarted, isSeen, run } = state;
    return [mode.kind === 'play', isInPlay(state) && hasStarted && isSeen, run.setup] as const;
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      const elapsedMs = player.elapsedMs();
      const whole = Math.floor(elapsedMs / 1000);
      // React may commit even for a state that hasn't changed.
      if (whole !== shown.current) setSeconds(whole);
      if (isRunning) timer = setTimeout(show, 1000 - (elapsedMs % 1000));
    };
    show();
    return () => clearTimeout(timer);
  }, [player, isRunning, setup, shown]);

  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  return isShown ? <Stat label={t('sliding-puzzle.time')} value={time} /> : null;
}
