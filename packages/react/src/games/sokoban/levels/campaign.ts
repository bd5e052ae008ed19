import {
  CAMPAIGN,
  CAMPAIGN_CHAPTERS,
  CAMPAIGN_PARS,
} from '@gamelets/core/internal/games/sokoban/campaign';
import { CAMPAIGN_START, collectionOf, type Collection } from './collection';

export const CAMPAIGN_LEVELS: Collection = {
  ...collectionOf(CAMPAIGN, CAMPAIGN_PARS),
  chapters: CAMPAIGN_CHAPTERS,
  isCampaign: true,
};

/** A collection with all of its levels. */
export function wholeOf(collection: Collection): Collection {
  return collection === CAMPAIGN_START ? CAMPAIGN_LEVELS : collection;
}
