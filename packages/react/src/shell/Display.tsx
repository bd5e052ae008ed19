import type { ReactElement, ReactNode } from 'react';
import { useEngineState } from '../store/hooks';
import type { Stat } from './kit';
import type { Host } from './useHost';

export function StatView({ stat: [label, value] }: { stat: Stat }): ReactElement {
  return (
    <span data-part="stat">
      <span>{label}</span> <b>{value}</b>
    </span>
  );
}

/** The score and its like. It renders only when one of them changes. */
export function Display({ host, children }: { host: Host; children?: ReactNode }): ReactElement {
  const { engine, kit, t } = host;
  const cells = useEngineState(engine, (view) => {
    const best = view.guest ? null : view.records[view.recordKey];
    return [...kit.stats(view, t).flat(), ...(best == null ? [] : [t('best'), best])];
  });
  return (
    <div data-part="display">
      {children}
      {cells.map(
        (label, index) =>
          index % 2 === 0 && <StatView key={index} stat={[String(label), cells[index + 1]]} />,
      )}
    </div>
  );
}
