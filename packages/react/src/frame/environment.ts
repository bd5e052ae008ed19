import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { listen } from '../player/listen';
import type { Frame } from './frame';

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export function prefersReducedMotion(): boolean {
  return !!window.matchMedia?.(REDUCED_MOTION).matches;
}

export function useReducedMotion(): boolean {
  return useSyncExternalStore(
    useCallback((onChange: () => void) => {
      const query = window.matchMedia?.(REDUCED_MOTION);
      return query ? listen(query, 'change', onChange) : () => {};
    }, []),
    prefersReducedMotion,
    () => false,
  );
}

/** Whether a gamepad has ever been connected, and so whether its code is worth loading. */
export function useHasGamepad({ controller }: Frame): boolean {
  const [hasGamepad, setHasGamepad] = useState(false);
  useEffect(() => {
    const view = controller.element?.ownerDocument.defaultView ?? window;
    try {
      if (view.navigator.getGamepads().some(Boolean)) setHasGamepad(true);
    } catch {
      // A permissions policy or an insecure page has taken gamepads away.
    }
    return listen(view, 'gamepadconnected', () => setHasGamepad(true));
  }, [controller]);
  return hasGamepad;
}
