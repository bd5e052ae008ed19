import { forwardRef } from 'react';
import { standardFeatures } from '../../frame/features';
import { Frame } from '../../frame/Frame';
import { PUZZLE_FEATURES } from '../../frame/puzzle-features';
import { SLIDING_PUZZLE } from './definition';
import type { SlidingPuzzleHandle, SlidingPuzzleProps, SlidingPuzzleTypes } from './types';

/** Slide the tiles of a picture back into order. */
export const SlidingPuzzle = /* @__PURE__ */ forwardRef<SlidingPuzzleHandle, SlidingPuzzleProps>(
  function SlidingPuzzle({ size, seed, tiles, ...props }, ref) {
    return (
      <Frame<SlidingPuzzleTypes>
        definition={SLIDING_PUZZLE}
        features={standardFeatures(PUZZLE_FEATURES)}
        options={{ size, seed, tiles }}
        props={props}
        handle={ref}
      />
    );
  },
);
