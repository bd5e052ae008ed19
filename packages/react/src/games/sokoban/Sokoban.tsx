import { forwardRef } from 'react';
import { standardFeatures } from '../../frame/features';
import { Frame } from '../../frame/Frame';
import { PUZZLE_FEATURES } from '../../frame/puzzle-features';
import { SOKOBAN } from './definition';
import type { SokobanHandle, SokobanProps, SokobanTypes } from './types';

/** Push every box onto a goal. */
export const Sokoban = /* @__PURE__ */ forwardRef<SokobanHandle, SokobanProps>(function Sokoban(
  { level, collection, seed, difficulty, defaultLevelIndex, levelIndex, unlock, ...props },
  ref,
) {
  const options = { level, collection, seed, difficulty, defaultLevelIndex, levelIndex, unlock };
  return (
    <Frame<SokobanTypes>
      definition={SOKOBAN}
      features={standardFeatures(PUZZLE_FEATURES)}
      options={options}
      props={props}
      handle={ref}
    />
  );
});
