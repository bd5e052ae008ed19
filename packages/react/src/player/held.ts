import { toReplay } from '@gamelets/core/internal/replay/format';
import type { RunOf } from './game-types';
import { keyOf } from './values';

/** The two actions of a control that is held down. */
export interface Hold {
  readonly press: unknown;
  readonly release: unknown;
}

function actionsOf(run: RunOf): unknown[] {
  return toReplay(run).log.flatMap(([, ...actions]) => actions);
}

/** The release of each of `holds` that the run's log leaves pressed. */
export function releasesOf(run: RunOf, holds: readonly Hold[]): unknown[] {
  if (holds.length === 0) return [];
  const logged = actionsOf(run).map(keyOf);
  const lastPlaceOf = (action: unknown): number =>
    logged.lastIndexOf(keyOf(run.game.parseAction(action)));
  return holds
    .filter(({ press, release }) => lastPlaceOf(press) > lastPlaceOf(release))
    .map(({ release }) => release);
}

/** What `useGame` promises with no definition: a `release` for each control ever pressed. */
export function releasesByConvention(run: RunOf): unknown[] {
  if (!run.game.tickMs) return [];
  const logged = actionsOf(run) as { type?: string; control?: unknown }[];
  const pressed = logged.filter(({ type }) => type === 'press').map(({ control }) => control);
  return [...new Set(pressed)].map((control) => ({ type: 'release', control }));
}
