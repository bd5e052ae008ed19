import { shallow } from 'zustand/vanilla/shallow';
import type { PlayerView } from './contract';
import type { CleanUp } from './listen';
import type { PlayerState } from './state';

function isSameValue(a: unknown, b: unknown): boolean {
  return a === b || (Array.isArray(a) && shallow(a, b));
}

/** The effects of the features. Whatever one throws, as when a browser refuses it, is only reported. */
export function createWhenever(
  { getState, subscribe }: Pick<PlayerView, 'getState' | 'subscribe'>,
  onError: (error: unknown) => void,
): PlayerView['whenever'] {
  const checks = new Set<(state: PlayerState) => void>();
  subscribe((state, previous) => {
    if (state.revision !== previous.revision) for (const check of checks) check(state);
  });

  return (select, start) => {
    let value: unknown;
    let cleanUp: CleanUp | void;
    function follow(next: ReturnType<typeof select>): void {
      if (isSameValue(next || undefined, value)) return;
      const stop = cleanUp;
      value = next || undefined;
      cleanUp = undefined;
      stop?.();
      if (next) cleanUp = start(next);
    }
    function check(state: PlayerState): void {
      try {
        follow(state.isConnected && select(state));
      } catch (error) {
        onError(error);
      }
    }
    checks.add(check);
    check(getState());
    return () => {
      checks.delete(check);
      follow(undefined);
    };
  };
}
