import type { ReactElement } from 'react';
import type { Frame } from './frame';
import { usePlayerState } from './hooks';
import { starsText, type Rating } from './rating';
import { remarksOn, scoreText } from './words';

/** What the end screen says of a game that has ended. */
export function Result({ frame, rating }: { frame: Frame; rating?: Rating }): ReactElement {
  const { player, t } = frame;
  const [ending] = usePlayerState(player, (_, state) => [state.ending, state.streak] as const);
  const { previousBest, isNewBest } = ending ?? {};
  return (
    <div data-part="text">
      {rating && (
        <span data-part="stars" role="img" aria-label={t('stars', { stars: rating.stars })}>
          {starsText(rating)}
        </span>
      )}
      <b>{scoreText(frame)}</b>
      {isNewBest && <b data-part="record">{t('newBest')}</b>}
      {previousBest !== undefined && (
        <span>{t(isNewBest ? 'previousBest' : 'yourBest', { best: previousBest })}</span>
      )}
      {rating && <span>{t('par', { par: rating.par })}</span>}
      {remarksOn(frame).map((remark) => (
        <span key={remark} data-part="remark">
          {remark}
        </span>
      ))}
    </div>
  );
}
