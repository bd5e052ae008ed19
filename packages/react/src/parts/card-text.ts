import { labelsOf, scoreText } from '../player/attempt-text';
import { hasEnded, type PlayerState } from '../player/state';
import type { GameStatus } from '../player/types';
import { frameFeaturesOf, type CardText } from './feature';

const NO_LINES = { subject: [], details: [], remarks: [], emblems: [], boasts: [] };

/** How the game ended, whatever the headline is. */
export function outcomeText({ status, ending, t }: PlayerState): string {
  const outcome = status === 'won' && t.has('solved') ? 'solved' : status;
  return t(ending?.isTimeUp ? 'timeUp' : outcome);
}

function endText(state: PlayerState): Partial<CardText> {
  const { t, ending, isAssisted } = state;
  const { previousBest: best, isNewBest } = ending ?? {};
  return {
    title: isNewBest ? t('newBest') : outcomeText(state),
    text: scoreText(state, state.run),
    subject: labelsOf(state, state.run),
    details: best === undefined ? [] : [t(isNewBest ? 'previousBest' : 'yourBest', { best })],
    remarks: isAssisted ? [t('assisted')] : [],
  };
}

function ownText(state: PlayerState, status: GameStatus): Partial<CardText> {
  const { t, show, error } = state;
  if (status === 'ready') return { title: t('title'), text: t.has('help') ? t('help') : '' };
  if (status === 'error') return { text: (show ?? { error }).error?.message };
  return hasEnded(status) ? endText(state) : {};
}

/** What the card of a status says, once each feature has added to it. */
export function cardTextOf(state: PlayerState, status = state.status): CardText {
  const plain = { ...NO_LINES, status, title: state.t(status) };
  return frameFeaturesOf(state).reduce<CardText>(
    (card, feature) => ({ ...card, ...feature.card?.(card, state) }),
    { ...plain, ...ownText(state, status) },
  );
}
