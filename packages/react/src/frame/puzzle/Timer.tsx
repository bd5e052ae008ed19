import { useEffect, useState, type ReactElement } from 'react';
import { isTiming } from '../../player/state';
import { Stat } from '../Display';
import type { Frame } from '../frame';
import { clockText } from '../goals';
import { useLatest, usePlayerState } from '../hooks';

/** The time left of a countdown, or else, given `label`, the time played. */
export function Timer({ frame, label }: { frame: Frame; label?: string }): ReactElement | null {
  const { player, t } = frame;
  const [isShown, isRunning, countdownMs, setup] = usePlayerState(player, (_, state) => {
    const isWanted = state.mode.kind === 'play' && !!(label || state.frame.countdownMs);
    return [
      isWanted,
      isWanted && isTiming(state),
      state.frame.countdownMs,
      state.run.setup,
    ] as const;
  });
  const [text, setText] = useState(clockText(countdownMs ?? 0));
  const shown = useLatest(text);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (): void => {
      const elapsedMs = player.elapsedMs();
      const leftMs = countdownMs && Math.max(0, countdownMs - elapsedMs);
      const next = clockText(leftMs ?? elapsedMs - (elapsedMs % 1000));
      // React may commit even for a state that hasn't changed.
      if (next !== shown.current) setText(next);
      const untilNextMs = leftMs === undefined ? 1000 - (elapsedMs % 1000) : leftMs % 1000 || 1000;
      if (isRunning) timer = setTimeout(show, untilNextMs);
    };
    show();
    return () => clearTimeout(timer);
  }, [player, isRunning, countdownMs, setup, shown]);

  return isShown ? <Stat label={countdownMs ? t('timeLeft') : String(label)} value={text} /> : null;
}
