import { useEffect } from 'react';
import { watchGamepads } from '../input/gamepad';
import type { Send } from '../input/intents';
import { useLatest } from '../store/hooks';
import type { Host } from './useHost';

export default function Gamepads({ host, send }: { host: Host; send: Send }): null {
  const latest = useLatest(send);
  const { controller } = host.engine;
  useEffect(() => {
    const { element } = controller;
    if (element) return watchGamepads(element, (intent, isDown) => latest.current(intent, isDown));
  }, [controller, latest]);
  return null;
}
