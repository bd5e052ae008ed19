// Fetched once the game has had focus.
import type { WithParts } from '../../parts/context';
import type { Player } from '../../player/contract';
import { together, type CleanUp } from '../../player/listen';
import { animateBoard } from './effects';
import { takeDrops, transferMoves } from './transfers';
import type { SokobanTypes } from './types';

export { pushTo, walkTo } from '@gamelets/core/internal/games/sokoban/paths';
export { HintTrail } from './HintTrail';
export { Settings } from './Settings';

export function attachTools(player: Player<WithParts<SokobanTypes>>): CleanUp {
  const root = player.element as HTMLElement;
  return together(animateBoard(player), transferMoves(player, root), takeDrops(player, root));
}
