import { useEffect } from 'react';
import { watchGamepads } from '../input/gamepad';
import type { Send } from '../input/intents';
import { useLatest } from '../store/hooks';
import type { Host } from './useHost';

export default function Gamepads({ host, send }: { host: Host; send: Send }): null {
  const latest = useLatest(send);
  const { controller, game } = host.engine;
  useEffect(() => {
    const { element } = controller;
    if (!element) return;
    return watchGamepads(element, (intent, isDown) => {
      // A panel hides the board, and a real-time game's restart couldn't be undone.
      const isBarred =
        element.querySelector('[data-part=panel]') || (intent === 'restart' && game.tickMs);
      return !(isDown && isBarred) && latest.current(intent, isDown);
    });
  }, [controller, game, latest]);
  return null;
}
