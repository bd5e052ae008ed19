import type { PlayerState } from '../../player/state';
import type { ChallengeWinner, Rival } from './types';

export interface Verdict {
  readonly winner: ChallengeWinner;
  /** Why, as a sentence. */
  readonly text: string;
}

/** Where fewest is best, only a finished puzzle has a score to compare. */
export function verdictOf({ run, isAssisted, t }: PlayerState, rival: Rival): Verdict {
  const [ours, theirs] = [run.game.summary(run.state), rival.summary];
  const isRace = run.game.best === 'lowest';
  const [weWon, theyWon] = [ours.outcome === 'won', theirs.outcome === 'won'];
  if (isRace && weWon !== theyWon) {
    return weWon
      ? { winner: 'player', text: t('rivalUnfinished') }
      : { winner: 'rival', text: t('rivalFinished') };
  }
  if (isRace && !weWon) return { winner: 'tie', text: t('rivalTied') };
  // Or Solve would win every challenge.
  if (isAssisted && !rival.isAssisted) return { winner: 'rival', text: t('rivalUnaided') };
  const lead = isRace ? theirs.score - ours.score : ours.score - theirs.score;
  if (lead === 0) return { winner: 'tie', text: t('rivalTied') };
  return lead > 0
    ? { winner: 'player', text: t('rivalBeaten', { margin: lead }) }
    : { winner: 'rival', text: t('rivalAhead', { margin: -lead }) };
}
