import type { Summary, TimedFigures } from '@gamelets/core';
import { clockText } from '../../parts/clock-text';
import type { FrameFeature } from '../../parts/feature';
import type { GameTypes } from '../../player/game-types';
import { hasEnded, shownSummary } from '../../player/state';
import { TIMED_MESSAGES } from './messages';

interface Types extends GameTypes {
  readonly summary: Summary & TimedFigures;
}

/** A time limit and a target score. The rules keep both, so that a replay proves them. */
export const timed: FrameFeature<Types> = {
  name: 'timed',
  messages: TIMED_MESSAGES,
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
