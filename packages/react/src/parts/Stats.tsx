import { forwardRef, type ReactElement } from 'react';
import type { GameStat } from '../player/definition';
import { formatNumber } from '../player/format';
import { bestOf, shownState, shownSummary, type PlayerState } from '../player/state';
import { Contributions } from './Contributions';
import { frameFeaturesOf } from './feature';
import { usePlayerList } from './hooks';
import { Icon } from './Icon';
import type { PartAttributes } from './props';

const MAX_ICONS = 5;

export function Stat({ label, value, icon }: GameStat): ReactElement {
  const count = icon && Number(value) <= MAX_ICONS ? Number(value) : 0;
  return (
    <span data-part="stat">
      <span>{label}</span> <b>{value}</b>
      {count > 0 && (
        <i aria-hidden>
          {Array.from({ length: count }, (_, index) => (
            <Icon key={index} path={icon as string} />
          ))}
        </i>
      )}
    </span>
  );
}

function statsOf(state: PlayerState): GameStat[] {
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
  return all.map((stat) => ({
    ...stat,
    label: t(stat.label),
    value: typeof stat.value === 'number' ? formatNumber(stat.value, t.locale) : stat.value,
  }));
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
