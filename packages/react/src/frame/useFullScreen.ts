import { useEffect, useState } from 'react';
import type { Command } from '../input/commands';
import { listen } from '../player/listen';
import type { Frame } from './frame';
import { FULL_SCREEN_ICON } from './icons';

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
