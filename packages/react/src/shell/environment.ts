import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import type { Command } from '../input/intents';
import { listen } from '../store/presence';
import { FULL_SCREEN_ICON } from './icons';
import type { Host } from './useHost';

declare const process: { env: { NODE_ENV?: string } };

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

export function useReducedMotion(): boolean {
  return useSyncExternalStore(
    useCallback((onChange: () => void) => {
      const query = window.matchMedia?.(REDUCED_MOTION);
      return query ? listen(query, 'change', onChange) : () => {};
    }, []),
    () => !!window.matchMedia?.(REDUCED_MOTION).matches,
    () => false,
  );
}

/** Disabled where the browser has no full screen for elements, as on an iPhone. */
export function useFullScreen({ engine, t }: Host): Command {
  const [isOn, setIsOn] = useState<boolean | undefined>(false);
  const { controller } = engine;
  useEffect(() => {
    const { element } = controller;
    if (element?.ownerDocument.fullscreenEnabled) {
      return listen(element, 'fullscreenchange', () => setIsOn(element.matches(':fullscreen')));
    }
    setIsOn(undefined);
  }, [controller]);
  return {
    intent: 'fullScreen',
    label: t('fullScreen'),
    icon: FULL_SCREEN_ICON,
    isOn,
    isDisabled: isOn === undefined,
    run() {
      const { element } = controller;
      const request = isOn ? element?.ownerDocument.exitFullscreen() : element?.requestFullscreen();
      // A refusal leaves the game as it was, which says enough.
      request?.catch(() => {});
    },
  };
}

/** Whether a gamepad has ever been connected, and so whether its code is worth loading. */
export function useHasGamepad({ engine: { controller } }: Host): boolean {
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

let hasWarned = false;

export function warnIfUnstyled(element: HTMLElement | null): void {
  if (process.env.NODE_ENV !== 'production') {
    // Without a layout, as in a host's unit tests, there is nothing to judge by.
    if (hasWarned || !element?.offsetWidth) return;
    if (getComputedStyle(element).getPropertyValue('--_surface')) return;
    hasWarned = true;
    console.warn("Gamelets: the stylesheet is missing. Add import '@gamelets/react/styles.css'.");
  }
}
