import { replayOf } from './attempts';
import type { PlayerView } from './contract';
import type { Signal } from './requests';

/** Calls the host's callback for a signal. */
export function tellHost(player: PlayerView, signal: Signal): void {
  const settings = player.getSettings();
  const { mode, kept } = player.getState();
  const isOwnGame = mode.kind === 'play';
  switch (signal.type) {
    case 'start':
      return settings.onStart?.();
    case 'score':
      return settings.onScoreChange?.(signal.score);
    case 'events':
      if (isOwnGame) for (const event of signal.events) settings.onEvent?.(event);
      return;
    case 'blocked':
      return settings.onEvent?.({ type: 'blocked' });
    case 'pausedChange':
      return settings.onPausedChange?.(signal.paused);
    case 'save':
      return settings.onSave?.(kept ? replayOf(kept) : player.getReplay());
    case 'end':
      return settings.onEnd?.(player.getResult());
    case 'quit':
      return settings.onQuit?.();
    case 'error':
      if (settings.onError) return settings.onError(signal.error);
      // Otherwise a fault in the host's own code would leave no trace.
      if (signal.error.code === 'callback-failed') console.error(signal.error.cause);
  }
}
