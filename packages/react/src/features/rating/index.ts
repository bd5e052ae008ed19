import type { FrameFeature } from '../../parts/feature';
import { RATING_MESSAGES } from './messages';
import { found, ratingOf, type RatingTypes } from './par';
import { StarRow } from './StarRow';
import { starsText } from './stars';

export type { RatingDefinition } from './par';
export type { Rating } from './stars';

/** Par and stars. */
export const rating: FrameFeature<RatingTypes> = {
  name: 'rating',
  messages: RATING_MESSAGES,
  attach(player) {
    player.whenever(
      (state) => state.status === 'won' && !ratingOf(state) && [state.run.setup],
      ([setup]) => {
        const search = new AbortController();
        player
          .getState()
          .definition.rating?.findPar?.(setup, search.signal)
          .then((par) => player.set(found, { setup, par }))
          // The win stands without stars, as it does offline.
          .catch(() => {});
        return () => search.abort();
      },
    );
  },
  result: ratingOf,
  card({ details, emblems }, state) {
    const rated = ratingOf(state);
    if (!rated) return undefined;
    const par = state.t('par', { par: rated.par });
    return {
      details: [...details, par],
      emblems: [par, starsText(rated), ...emblems],
    };
  },
  Award: StarRow,
};
