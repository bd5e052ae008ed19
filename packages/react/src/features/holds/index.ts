import { toReplay } from '@gamelets/core/internal/replay/format';
import type { Feature } from '../../player/feature';
import type { RunOf } from '../../player/game-types';
import { stableStringify } from '../../player/values';

/** The two actions of a control that is held down. */
interface Hold {
  readonly press: unknown;
  readonly release: unknown;
}

function actionsOf(run: RunOf): unknown[] {
  return toReplay(run).log.flatMap(([, ...actions]) => actions);
}

/** The release of each of `controls` that the run's log leaves pressed. */
function releasesOf(run: RunOf, controls: readonly Hold[]): unknown[] {
  const logged = actionsOf(run).map(stableStringify);
  const lastPlaceOf = (action: unknown): number =>
    logged.lastIndexOf(stableStringify(run.game.parseAction(action)));
  return controls
    .filter(({ press, release }) => lastPlaceOf(press) > lastPlaceOf(release))
    .map(({ release }) => release);
}

/** What `useGame` promises with no definition: a `release` for each control ever pressed. */
function releasesByConvention(run: RunOf): unknown[] {
  const logged = actionsOf(run) as { type?: string; control?: unknown }[];
  const pressed = logged.filter(({ type }) => type === 'press').map(({ control }) => control);
  return [...new Set(pressed)].map((control) => ({ type: 'release', control }));
}

/** Lets go of the controls that are held down, for a game that has such. */
export const holds: Feature = {
  name: 'holds',
  releases(run, { definition, pace, isFromHook }) {
    const controls = Object.values(definition.controls).filter(
      (control): control is Hold => control.release !== undefined,
    );
    if (controls.length > 0) return releasesOf(run, controls);
    return isFromHook && pace.runsByItself ? releasesByConvention(run) : [];
  },
};
