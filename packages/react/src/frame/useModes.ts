import { useMemo } from 'react';
import { keyOf } from '../player/values';
import type { Frame } from './frame';
import { useLatest, useMountEffect } from './hooks';

/** Asks for the modes that the `replay` and `autoPlay` props name, for as long as they do. */
export function useModes({ player, props: { replay, autoPlay } }: Frame): void {
  const replayKey = useMemo(() => replay && keyOf(replay), [replay]);
  const latestReplay = useLatest(replay);
  useMountEffect(() => {
    if (!latestReplay.current) return;
    player.watch(latestReplay.current, true);
  }, [player, replayKey, latestReplay]);

  const wantsDemo = autoPlay && !replay;
  const hasReplay = !!replay;
  useMountEffect(() => {
    if (wantsDemo) player.attract();
    // A controller may outlive this view, and must not be left in a mode that nothing runs.
    return () => {
      const { kind } = player.getState().mode;
      if (kind !== 'play') player.returnFrom(kind);
    };
  }, [player, wantsDemo, hasReplay]);
}
