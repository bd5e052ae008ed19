import type { Player } from './contract';
import { callbackFailure } from './values';

/** What a host's callback throws is reported, and stops nothing. */
export function callHost<Value>(
  player: Pick<Player, 'report'>,
  callback: ((value: Value) => void) | undefined,
  value: Value,
): void {
  try {
    callback?.(value);
  } catch (cause) {
    player.report(callbackFailure(cause));
  }
}
