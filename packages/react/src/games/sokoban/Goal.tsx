import { useState, type ReactElement } from 'react';
import { Prompt } from '../../boards/Prompt';
import { usePlayerState } from '../../parts/hooks';
import type { SokobanPlayerState } from './levels/state';

/** The game's goal in words, until the player's first push on any level. */
export function Goal(): ReactElement | null {
  const hasPushed = usePlayerState(({ run }: SokobanPlayerState) => run.state.pushes > 0);
  const [isLearnt, setIsLearnt] = useState(false);
  if (hasPushed && !isLearnt) setIsLearnt(true);
  return isLearnt ? null : <Prompt kind="goal" message="help" />;
}
