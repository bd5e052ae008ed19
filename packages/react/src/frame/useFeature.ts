import { useEffect } from 'react';
import type { GameTypes } from '../player/game-types';
import type { Feature, Frame } from './frame';
import { useLatest } from './hooks';

/** Runs a feature for as long as it is given. */
export function useFeature<T extends GameTypes>(
  frame: Frame<T>,
  feature: Feature<T> | undefined,
): void {
  const latest = useLatest(frame);
  const { player } = frame;
  useEffect(() => feature?.(player, () => latest.current), [feature, player, latest]);
}
