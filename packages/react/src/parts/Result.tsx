import type { ReactElement } from 'react';
import { formatNumber } from '../player/format';
import { useConfig } from './context';
import { Contributions } from './Contributions';
import type { CardText } from './feature';
import { usePlayerState } from './hooks';

/** The end card, from under its headline to its buttons. */
export function Result({ title, text = '', subject, details, remarks }: CardText): ReactElement {
  const { t } = useConfig();
  const [isNewBest, score] = usePlayerState(
    ({ ending, run }) => [ending?.isNewBest, run.game.summary(run.state).score] as const,
  );
  // The words round the score are the game's own, or a translator's.
  const figure = formatNumber(score, t.locale);
  const at = text.indexOf(figure);
  return (
    <>
      <Contributions to="Award" />
      <div data-part="text">
        <b data-part="verdict">
          {at < 0 ? (
            text
          ) : (
            <>
              {text.slice(0, at)}
              <span data-part="score">{figure}</span>
              {text.slice(at + figure.length)}
            </>
          )}
        </b>
        {isNewBest && title !== t('newBest') && <b data-part="record">{t('newBest')}</b>}
        {[...subject, ...details].map((detail) => (
          <span key={detail} data-part="detail">
            {detail}
          </span>
        ))}
        {remarks.map((remark) => (
          <span key={remark} data-part="remark">
            {remark}
          </span>
        ))}
      </div>
      <Contributions to="EndCard" />
    </>
  );
}
