import { forwardRef, type ReactElement } from 'react';
import { bestOf, shownState, shownSummary, type PlayerState } from '../player/state';
import { Contributions } from './Contributions';
import { frameFeaturesOf, type FeatureStat } from './feature';
import { usePlayerList } from './hooks';
import type { PartAttributes } from './props';

export function Stat({ label, value }: FeatureStat): ReactElement {
  return (
    <span data-part="stat">
      <span>{label}</span> <b>{value}</b>
    </span>
  );
}

function statsOf(state: PlayerState): FeatureStat[] {
  const { definition, show, t } = state;
  const summary = shownSummary(state);
  const own = definition.stats?.(summary, shownState(state)) ?? [
    { label: 'score', value: summary.score },
  ];
  const added = frameFeaturesOf(state)
    .flatMap((feature) => feature.stats?.(state) ?? [])
    .filter((stat) => !!stat);
  const best = show || added.some(({ replacesBest }) => replacesBest) ? undefined : bestOf(state);
  const all = [...own, ...added, ...(best === undefined ? [] : [{ label: 'best', value: best }])];
  return all.map(({ label, value }) => ({ label: t(label), value }));
}

/** The score and its like. It renders only when one of them changes. */
export const Stats = /* @__PURE__ */ forwardRef<HTMLDivElement, PartAttributes>(
  function Stats(attributes, ref) {
    const stats = usePlayerList(statsOf);
    return (
      <div {...attributes} ref={ref} data-part="display">
        <Contributions to="Stat" />
        {stats.map((stat, index) => (
          <Stat key={index} {...stat} />
        ))}
      </div>
    );
  },
);
