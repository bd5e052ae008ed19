import { useMemo } from 'react';
import { keyOf } from '../player/values';
import type { Frame } from './frame';
import { useLatest, useMountEffect, usePlayerState } from './hooks';

/**
 * Asks for what the `replay` and `autoPlay` props name, for as long as they do. A controller may
 * outlive this view, and must not be left showing something that nothing runs.
 */
export function useReplayAndDemo({ player, props: { replay, autoPlay } }: Frame): void {
  const replayKey = useMemo(() => replay && keyOf(replay), [replay]);
  const latestReplay = useLatest(replay);
  useMountEffect(() => {
    if (latestReplay.current) player.watch(latestReplay.current, true);
  }, [player, replayKey, latestReplay]);
  const hasReplay = !!replay;
  useMountEffect(() => () => player.returnFrom('replay'), [player, hasReplay]);

  const hasError = usePlayerState(player, (_, { status }) => status === 'error');
  const wantsDemo = !!autoPlay && !replay && !hasError;
  useMountEffect(() => {
    if (!wantsDemo) return;
    player.attract();
    return () => player.returnFrom('autoplay');
  }, [player, wantsDemo]);
}
