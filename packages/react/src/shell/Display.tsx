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
  const summary = useEngineState(engine, (view) => view.summary);
  const best = useEngineState(engine, (view) => (view.guest ? null : view.records[view.recordKey]));
  return (
    <div data-part="display">
      {children}
      {kit.stats(summary, t).map((stat, index) => (
        <StatView key={index} stat={stat} />
      ))}
      {best != null && <StatView stat={[t('best'), best]} />}
    </div>
  );
}
