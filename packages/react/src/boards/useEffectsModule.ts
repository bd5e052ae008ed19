import { usePlayerState } from '../parts/hooks';
import { useModule } from '../parts/on-demand';

/** A canvas game's effects, fetched once it is likely to be played or watched, or `isNeeded`. */
export function useEffectsModule<Module>(
  load: () => Promise<Module>,
  isNeeded = false,
): Module | undefined {
  const isWanted = usePlayerState(
    ({ isEngaged, status, show }) => isEngaged || status === 'playing' || !!show,
  );
  return useModule(load, isNeeded ? 'now' : isWanted && 'soon');
}
