import { useEffect, type ReactElement } from 'react';
import { Button } from '../../frame/Button';
import { pauseCommand, takeOver } from '../../frame/commands';
import { useReducedMotion } from '../../frame/environment';
import type { Frame } from '../../frame/frame';
import { useLatest, usePlayerState } from '../../frame/hooks';
import { translator } from '../../frame/translate';
import type { GameTypes } from '../../player/game-types';
import { listen } from '../../player/listen';
import { playDemo, type Demo } from './attract';
import { DEMO_MESSAGES } from './messages';

export interface DemoBarProps<T extends GameTypes> {
  readonly frame: Frame<T>;
  /** Must not change from render to render. */
  readonly demo: Demo<T>;
}

/** Runs the attract mode, with its pause button and the button that takes over. */
export function DemoBar<T extends GameTypes>({ frame, demo }: DemoBarProps<T>): ReactElement {
  const { player } = frame;
  const t = translator(DEMO_MESSAGES, frame.props);
  const [isLoading, given] = usePlayerState(
    player,
    // The last is selected only so that the pause button is rendered again.
    (shown, state) => [state.status === 'loading', state.given, shown.status] as const,
  );
  const isStill = useReducedMotion();
  const latest = useLatest(frame);
  useEffect(() => {
    if (!isLoading) return playDemo(player, demo, isStill || !!player.getState().host.paused);
  }, [player, demo, isStill, isLoading, given]);
  useEffect(() => {
    const stage = player.element?.querySelector('[data-part=stage]');
    if (stage) return listen(stage, 'click', () => takeOver(latest.current));
  }, [player, latest]);

  return (
    <div data-part="playback" role="group" aria-label={t('demo')}>
      <Button frame={frame} look="icon" command={pauseCommand(frame)} />
      <span data-part="text">{t('demo')}</span>
      <Button
        frame={frame}
        look="primary"
        command={{ intent: 'start', label: t('takeOver'), run: () => takeOver(frame) }}
      />
    </div>
  );
}
