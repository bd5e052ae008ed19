import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { Command } from '../input/commands';
import { listen } from '../player/listen';
import { FULL_SCREEN_ICON } from './icons';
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

/** Disabled where the browser has no full screen for elements, as on an iPhone. */
export function useFullScreen({ player, controller, t }: Frame): Command {
  const [isOn, setIsOn] = useState<boolean | undefined>(false);
  useEffect(() => {
    const { element } = controller;
    if (element?.ownerDocument.fullscreenEnabled) {
      return listen(element, 'fullscreenchange', () => {
        setIsOn(element.matches(':fullscreen'));
        // The browser keeps the Escape that leaves, and the screen takes a moment to settle.
        player.interrupt();
        controller.focus();
      });
    }
    setIsOn(undefined);
  }, [player, controller]);
  return {
    intent: 'fullScreen',
    label: t('fullScreen'),
    icon: FULL_SCREEN_ICON,
    isOn,
    isDisabled: isOn === undefined,
    run() {
      const { element } = controller;
      player.interrupt();
      const request = isOn ? element?.ownerDocument.exitFullscreen() : element?.requestFullscreen();
      // A refusal leaves the game as it was, which says enough.
      request?.catch(() => {});
    },
  };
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
