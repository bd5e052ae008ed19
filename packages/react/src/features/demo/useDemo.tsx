import type { ReactNode } from 'react';
import type { Bar, Frame } from '../../frame/frame';
import { usePlayerState } from '../../frame/hooks';
import { useModule } from '../../frame/on-demand';
import type { GameTypes } from '../../player/game-types';

/** Fetches a game's attract mode once it is asked for. Returns the frame's `demoBar`. */
export function useDemo<T extends GameTypes>(
  frame: Frame<T>,
  load: () => Promise<{ GameDemo: Bar<T> }>,
): ReactNode {
  const isWanted = usePlayerState(frame.player, (_, { mode }) => mode.kind === 'autoplay');
  const module = useModule(frame.player, load, isWanted && 'now');
  return module && <module.GameDemo frame={frame} />;
}
