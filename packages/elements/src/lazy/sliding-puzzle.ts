import { SLIDING_PUZZLE_POSTER } from '../../../react/src/games/sliding-puzzle/poster';
import { SLIDING_PUZZLE_PROPS } from '../props';
import { defineLazyTag } from './poster-view';

export type { SlidingPuzzleElement } from '../sliding-puzzle';

defineLazyTag(
  'gamelets-sliding-puzzle',
  SLIDING_PUZZLE_PROPS,
  SLIDING_PUZZLE_POSTER,
  () => import('../sliding-puzzle'),
);
