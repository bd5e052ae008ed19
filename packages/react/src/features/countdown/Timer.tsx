import { useEffect, useState, type ReactElement } from 'react';
import { clockText } from '../../parts/clock-text';
import { useConfig, usePlayer } from '../../parts/context';
import { useLatest, usePlayerState } from '../../parts/hooks';
import { Stat } from '../../parts/Stats';
import { isTiming, type PlayerState } from '../../player/state';
import type { CountdownTypes } from './types';

function isShown({ show, definition, resolved }: PlayerState<CountdownTypes>): boolean {
  return !show && !!(definition.showsTime || resolved.allowedMs);
}

function Clock(): ReactElement {
  const player = usePlayer();
  const { t } = useConfig();
  const [isRunning, countdownMs, setup] = usePlayerState(
    (state) => [isTiming(state), state.resolved.allowedMs, state.run.setup] as const,
  );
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

  return <Stat label={t(countdownMs ? 'timeLeft' : 'time')} value={text} />;
}

/** The time left of a countdown, or else the time played. */
export function Timer(): ReactElement | null {
  return usePlayerState(isShown) ? <Clock /> : null;
}
