// Fetched at the first move or tap, or for a board that is too large to read whole.
import type { WithParts } from '../../parts/context';
import type { Player } from '../../player/contract';
import { together, type CleanUp } from '../../player/listen';
import { animateBoard } from './effects';
import { tellOfStuckBoxes } from './stuck';
import { takeDrops, transferMoves } from './transfers';
import type { SokobanTypes } from './types';

export { pushTo, walkTo } from '@gamelets/core/internal/games/sokoban/paths';
export { Crowd } from './Crowd';
export { HeldBox } from './HeldBox';
export { HintTrail } from './HintTrail';
export { Settings } from './Settings';
export { ZoomButton } from './ZoomButton';

export function attachTools(player: Player<WithParts<SokobanTypes>>): CleanUp {
  const root = player.element as HTMLElement;
  return together(
    animateBoard(player),
    tellOfStuckBoxes(player),
    transferMoves(player, root),
    takeDrops(player, root),
  );
}
