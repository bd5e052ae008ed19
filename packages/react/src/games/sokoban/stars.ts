import type { SokobanOptions } from '@gamelets/core/sokoban';
import type { StarLimits } from '../../features/rating/stars';
import { generatedPars } from './generated-pars';
import { CAMPAIGN_START } from './levels/collection';
import { openLevelOf, type SokobanPlayerState } from './levels/state';

/** Three stars within 10% of par, and two within 50%. */
export const STAR_LIMITS: StarLimits = [1.1, 1.5];

/** The handle may have put another board in the open level's place. */
export function parOf({ level }: SokobanOptions, state: SokobanPlayerState): number | undefined {
  const listed = [CAMPAIGN_START.levels[0], openLevelOf(state)].find(
    (each) => each?.board === level,
  );
  return listed?.par ?? generatedPars.get(level);
}
