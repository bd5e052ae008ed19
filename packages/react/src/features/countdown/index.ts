import { checkInteger } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import type { FrameFeature } from '../../parts/feature';
import { anything } from '../../player/prop-checks';
import { COUNTDOWN_MESSAGES } from './messages';
import { Timer } from './Timer';
import type { CountdownTypes } from './types';

export type { CountdownDefinition, CountdownProps, CountdownResult } from './types';

const MAX_COUNTDOWN_MS = 86_400_000;

/** A game in turns against the clock. */
export const countdown: FrameFeature<CountdownTypes> = {
  name: 'countdown',
  props: { countdownMs: anything },
  messages: COUNTDOWN_MESSAGES,
  resolve(resolved, { props: { countdownMs }, pace }) {
    if (countdownMs === undefined) return resolved;
    if (pace.runsByItself) {
      const message = 'countdownMs is for a game in turns; a real-time game takes timeLimitMs';
      throw new GameError('invalid-option', message);
    }
    return {
      ...resolved,
      allowedMs: checkInteger('countdownMs', countdownMs, 1, MAX_COUNTDOWN_MS),
    };
  },
  result: ({ ending }) => (ending?.isTimeUp ? { reason: 'time' } : undefined),
  Stat: Timer,
};
