import { sokoban } from '@gamelets/core/sokoban';
import { rate, type Rating } from '../../../features/rating/stars';
import type { Level } from './selection';

/** Three stars within 10% of par, and two within 50%. */
const STAR_LIMITS = [1.1, 1.5] as const;
/** The default level is played before the campaign, with its pars, has been fetched. */
const DEFAULT_PAR = 21;

/** The stars for a level's record, which is null if it took help. */
export function rateBest(best: number | null, par: number): Rating {
  return rate({ score: best ?? 0, assisted: best === null }, par, STAR_LIMITS);
}

/** The stars for a win on `board`, which the handle may have put in the open level's place. */
export function rateWin(board: unknown, best: number | null, open?: Level): Rating | undefined {
  const ownPar = open?.board === board ? open?.par : undefined;
  const par = board === sokoban.setup().level ? DEFAULT_PAR : ownPar;
  return par ? rateBest(best, par) : undefined;
}
