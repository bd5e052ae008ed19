import type { Summary } from '@gamelets/core';
import type { PlayerState } from '../../player/state';

/** Who won. Where fewest is best, only a finished puzzle has a score to compare. */
export function matchText({ run: { game, state }, t }: PlayerState, theirs: Summary): string {
  const ours = game.summary(state);
  const isRace = game.best === 'lowest';
  const [weWon, theyWon] = [ours.outcome === 'won', theirs.outcome === 'won'];
  if (isRace && weWon !== theyWon) return t(weWon ? 'rivalUnfinished' : 'rivalFinished');
  const lead = isRace ? theirs.score - ours.score : ours.score - theirs.score;
  if (lead === 0 || (isRace && !weWon)) return t('rivalTied');
  return t(lead > 0 ? 'rivalBeaten' : 'rivalAhead', { margin: Math.abs(lead) });
}
