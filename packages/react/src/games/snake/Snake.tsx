import { forwardRef } from 'react';
import { standardFeatures } from '../../frame/features';
import { Frame } from '../../frame/Frame';
import { REAL_TIME_FEATURES } from '../../frame/real-time-features';
import { SNAKE } from './definition';
import type { SnakeHandle, SnakeProps, SnakeTypes } from './types';

/** Steer a growing snake to its food. */
export const Snake = /* @__PURE__ */ forwardRef<SnakeHandle, SnakeProps>(function Snake(
  { size, seed, mode, tickMs, edges, food, timeLimitMs, targetScore, ...props },
  ref,
) {
  const options = { size, seed, mode, tickMs, edges, food, timeLimitMs, targetScore };
  return (
    <Frame<SnakeTypes>
      definition={SNAKE}
      features={standardFeatures(REAL_TIME_FEATURES)}
      options={options}
      props={props}
      handle={ref}
    />
  );
});
