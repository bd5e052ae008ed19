import type { PlayerView } from './contract';
import type { Signal } from './requests';

/** Calls the host's callback for a signal. */
export function tellHost(player: PlayerView, signal: Signal): void {
  const { props, show } = player.getState();
  switch (signal.type) {
    case 'start':
      return props.onStart?.();
    case 'score':
      return props.onScoreChange?.(signal.score);
    case 'events':
      if (!show) for (const event of signal.events) props.onEvent?.(event);
      return;
    case 'blocked':
      return props.onEvent?.({ type: 'blocked' });
    case 'pausedChange':
      return props.onPausedChange?.(signal.paused);
    case 'end':
      return props.onEnd?.(player.getResult());
    case 'quit':
      return props.onQuit?.();
    case 'error':
      if (props.onError) return props.onError(signal.error);
      // Otherwise a fault in the host's own code would leave no trace.
      if (signal.error.code === 'callback-failed') console.error(signal.error.cause);
  }
}

/** Reports a slip in the host's props, of which nothing on screen tells. */
export function reportFault(
  player: PlayerView & { report(error: unknown): void },
  fault: Error,
): void {
  if (!player.getState().props.onError) console.error(`Gamelets: ${fault.message}`);
  player.report(fault);
}
