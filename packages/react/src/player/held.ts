import { toReplay } from '@gamelets/core/internal/replay/format';
import type { RunOf } from './game-types';
import type { PlayerState } from './state';
import { stableStringify } from './values';

/** The two actions of a control that is held down. */
interface Hold {
  readonly press: unknown;
  readonly release: unknown;
}

function actionsOf(run: RunOf): unknown[] {
  return toReplay(run).log.flatMap(([, ...actions]) => actions);
}

/** The release of each of `holds` that the run's log leaves pressed. */
function releasesOf(run: RunOf, holds: readonly Hold[]): unknown[] {
  const logged = actionsOf(run).map(stableStringify);
  const lastPlaceOf = (action: unknown): number =>
    logged.lastIndexOf(stableStringify(run.game.parseAction(action)));
  return holds
    .filter(({ press, release }) => lastPlaceOf(press) > lastPlaceOf(release))
    .map(({ release }) => release);
}

/** What `useGame` promises with no definition: a `release` for each control ever pressed. */
function releasesByConvention(run: RunOf): unknown[] {
  const logged = actionsOf(run) as { type?: string; control?: unknown }[];
  const pressed = logged.filter(({ type }) => type === 'press').map(({ control }) => control);
  return [...new Set(pressed)].map((control) => ({ type: 'release', control }));
}

/** The actions that let go of all that a run holds down. */
export function releasesFor({ definition, pace, isFromHook }: PlayerState, run: RunOf): unknown[] {
  const holds = Object.values(definition.controls).filter(
    (control): control is Hold => control.release !== undefined,
  );
  if (holds.length > 0) return releasesOf(run, holds);
  return isFromHook && pace.runsByItself ? releasesByConvention(run) : [];
}
