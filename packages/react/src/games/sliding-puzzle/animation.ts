import type { Feature } from '../../player/feature';
import { withModule } from '../../player/on-demand';
import type { SlidingPuzzleTypes } from './types';

/** The board's effects, fetched at the first move. Play goes on without them. */
export const animation: Feature<SlidingPuzzleTypes> = {
  name: 'animation',
  attach(player) {
    player.whenever(
      ({ isEngaged }) => isEngaged,
      () =>
        withModule(
          player,
          () => import('./effects'),
          ({ animateBoard }) => animateBoard(player),
          {
            isOptional: true,
          },
        ),
    );
  },
};
