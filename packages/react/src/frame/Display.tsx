import type { ReactElement, ReactNode } from 'react';
import { snapshotOf } from '../player/state';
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
  const [best, rival, streak] = usePlayerState(
    player,
    (shown, { mode, occasion, streak: days }) =>
      [
        mode.kind === 'play' ? shown.best : undefined,
        occasion.rival?.summary.score,
        occasion.day ? days : 0,
        // This runs at every tick, and a list is compared much sooner than an object.
        ...Object.values(shown.summary),
      ] as const,
  );
  const { summary } = snapshotOf(player.getState());
  return (
    <div data-part="display">
      {children}
      {definition.stats(summary, t).map((stat, index) => (
        <Stat key={index} {...stat} />
      ))}
      {streak > 0 && <Stat label={t('streak')} value={streak} />}
      {rival !== undefined && <Stat label={t('rival')} value={rival} />}
      {best !== undefined && rival === undefined && <Stat label={t('best')} value={best} />}
    </div>
  );
}
