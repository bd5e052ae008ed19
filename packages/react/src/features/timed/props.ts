import type { TimedOptions } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import type { Feature } from '../../player/feature';
import type { GameTypes } from '../../player/game-types';
import { anything } from '../../player/prop-checks';
import { withoutUnset } from '../../player/values';

/** For a game whose options come in one prop: the limits are props beside it, and join them here. */
export const timedProps: Feature<GameTypes & { readonly props: TimedOptions }> = {
  name: 'timedProps',
  props: { timeLimitMs: anything, targetScore: anything },
  resolve(resolved, { props: { timeLimitMs, targetScore }, definition: { game } }) {
    const limits = withoutUnset({ timeLimitMs, targetScore });
    const [name] = Object.keys(limits);
    if (!name || !resolved.options) return resolved;
    const options = { ...resolved.options, ...limits };
    if (name in Object(game.setup(options))) return { ...resolved, options };
    throw new GameError(
      'invalid-option',
      `${name} needs real-time rules wrapped in timed() from @gamelets/core; a game in turns takes countdownMs`,
    );
  },
};
