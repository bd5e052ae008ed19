import {
  CAMPAIGN,
  CAMPAIGN_CHAPTERS,
  CAMPAIGN_PARS,
} from '@gamelets/core/internal/games/sokoban/campaign';
import type { Collection } from './selection';

export function collectionOf(boards: readonly string[], pars: readonly number[] = []): Collection {
  const levels = boards.map((board, index) => ({ title: '', author: '', board, par: pars[index] }));
  return { title: '', author: '', levels, problems: [] };
}

export const CAMPAIGN_LEVELS: Collection = {
  ...collectionOf(CAMPAIGN, CAMPAIGN_PARS),
  chapters: CAMPAIGN_CHAPTERS,
};
