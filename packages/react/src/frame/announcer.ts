import type { Signal } from '../player/requests';
import { together } from '../player/listen';
import { hasEnded } from '../player/state';
import type { Feature, Frame, Wiring } from './frame';
import { resultText, scoreText } from './words';

/** Writes to the live region directly, to cost no render. */
export function createAnnouncer(wiring: Wiring): Frame['announce'] {
  return (text) => {
    const { announcer } = wiring;
    if (!text || !announcer) return;
    // A repeat must differ, or it isn't read out.
    announcer.textContent = announcer.textContent === text ? `${text}\u00a0` : text;
  };
}

function textOf(frame: Frame, signal: Signal): string | undefined {
  const { player, definition, t } = frame;
  const { run } = player.getState();
  switch (signal.type) {
    case 'events':
      return signal.events
        .map((event) => definition.announce?.(event, run.state, t, signal.events))
        .filter(Boolean)
        .join(' ');
    case 'blocked':
      return t('blocked');
    case 'rewind':
      return definition.announcePosition?.(run.state, t) ?? scoreText(frame);
    case 'end':
      return resultText(frame);
  }
}

/** Tells a screen reader what happens in the player's own game. */
export const announceGame: Feature = (player, getFrame) =>
  together(
    player.onSignal((signal) => {
      const frame = getFrame();
      if (player.getState().mode.kind === 'play') frame.announce(textOf(frame, signal));
    }),
    player.subscribe(({ status, mode, streak }, before) => {
      const { announce, t } = getFrame();
      // The streak is counted a moment after the end.
      if (streak !== before.streak && hasEnded(status)) announce(resultText(getFrame()));
      const isNews = status !== before.status && before.status !== 'loading';
      const isTold = status === 'playing' || status === 'paused';
      if (isNews && isTold && mode.kind === 'play') announce(t(status));
    }),
  );
