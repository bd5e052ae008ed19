import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import type { SokobanProps } from '../props';
import { CAMPAIGN_LEVELS, collectionOf } from './campaign';
import type { Collection, LevelsState } from './selection';

/** The levels that the host named, once they have loaded, whatever file the player has open. */
export function hostsLevels(
  { kind, named }: LevelsState,
  { level }: SokobanProps,
): Collection | undefined {
  if (kind === 'campaign') return CAMPAIGN_LEVELS;
  if (level === undefined) return named;
  try {
    return collectionOf([sokoban.setup({ level }).level as string]);
  } catch {
    // The player reports a bad level.
    return undefined;
  }
}
