import type { ReactElement, ReactNode } from 'react';
import type { GameStat } from './definition';
import type { Frame } from './frame';
import { usePlayerState } from './hooks';

export function Stat({ label, value }: GameStat): ReactElement {
  return (
    <span data-part="stat">
      <span>{label}</span> <b>{value}</b>
    </span>
  );
}

/** The score and its like. It renders only when one of them changes. */
export function Display({ frame, children }: { frame: Frame; children?: ReactNode }): ReactElement {
  const { player, definition, t } = frame;
  const summary = usePlayerState(player, (shown) => shown.summary);
  const best = usePlayerState(player, (shown, { mode }) =>
    mode.kind === 'play' ? shown.best : undefined,
  );
  const rival = usePlayerState(player, (_, { occasion }) => occasion.rival?.summary.score);
  const streak = usePlayerState(player, (_, state) => (state.occasion.day ? state.streak : 0));
  return (
    <div data-part="display">
      {children}
      {definition.stats(summary, t).map((stat, index) => (
        <Stat key={index} {...stat} />
      ))}
      {streak > 0 && <Stat label={t('streakLabel')} value={streak} />}
      {rival !== undefined && <Stat label={t('rival')} value={rival} />}
      {best !== undefined && rival === undefined && <Stat label={t('best')} value={best} />}
    </div>
  );
}
