import { forwardRef } from 'react';
import { standardFeatures } from '../../frame/features';
import { Frame } from '../../frame/Frame';
import { REAL_TIME_FEATURES } from '../../frame/real-time-features';
import { STAR_WAR } from './definition';
import type { StarWarHandle, StarWarProps, StarWarTypes } from './types';

/** Shoot down a fleet before it reaches the safety line. */
export const StarWar = /* @__PURE__ */ forwardRef<StarWarHandle, StarWarProps>(function StarWar(
  { seed, mode, lives, timeLimitMs, targetScore, ...props },
  ref,
) {
  const options = { seed, mode, lives, timeLimitMs, targetScore };
  return (
    <Frame<StarWarTypes>
      definition={STAR_WAR}
      features={standardFeatures(REAL_TIME_FEATURES)}
      options={options}
      props={props}
      handle={ref}
    />
  );
});
