import type { Summary, TimedFigures, TimedOptions } from '@gamelets/core';
import { GameError } from '@gamelets/core/internal/errors';
import { clockText } from '../../parts/clock-text';
import type { FrameFeature } from '../../parts/feature';
import type { GameTypes } from '../../player/game-types';
import { anything } from '../../player/prop-checks';
import { hasEnded, shownSummary } from '../../player/state';
import { withoutUnset } from '../../player/values';
import { TIMED_MESSAGES } from './messages';

interface Types extends GameTypes {
  readonly summary: Summary & TimedFigures;
  readonly props: TimedOptions;
}

/** A time limit and a target score. The rules keep both, so that a replay proves them. */
export const timed: FrameFeature<Types> = {
  name: 'timed',
  props: { timeLimitMs: anything, targetScore: anything },
  messages: TIMED_MESSAGES,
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
  stats(state) {
    const { targetScore, timeLeftMs } = shownSummary(state);
    return [
      targetScore !== undefined && { label: 'target', value: targetScore },
      timeLeftMs !== undefined && { label: 'timeLeft', value: clockText(timeLeftMs) },
    ];
  },
  card({ status }, { run, t, ending }) {
    const reason = hasEnded(status) && run.game.summary(run.state).reason;
    if (reason === 'time') return !ending?.isNewBest && { title: t('timeUp') };
    return reason === 'target' && { title: t('targetReached') };
  },
};
