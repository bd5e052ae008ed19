import { usePlayerState } from '../../parts/hooks';
import { useModule } from '../../parts/on-demand';
import { LIGHTHOUSE } from './Picture';
import type { Layer } from './pictures';

/** The built-in pictures, and the player's choice among them. */
export interface Gallery {
  /** By name. It is the first alone until the others have been fetched. */
  readonly pictures: ReadonlyMap<string, readonly Layer[]>;
  readonly chosen: string;
  /** What to draw: nothing while the chosen picture is on its way. */
  readonly layers?: readonly Layer[];
}

const FIRST = 'lighthouse';

/** Fetches the other pictures once one is chosen, or `isBrowsing`. A host's own replaces them all. */
export function useGallery(isOffered: boolean, isBrowsing = false): Gallery | undefined {
  const [name, hasFailed] = usePlayerState(
    ({ remembered: { picture }, notices }) =>
      [
        typeof picture === 'string' ? picture : FIRST,
        notices.some(({ message }) => message === 'downloadFailed'),
      ] as const,
  );
  const isNeeded = isOffered && (isBrowsing || name !== FIRST);
  const others = useModule(() => import('./pictures'), isNeeded && 'now')?.PICTURES;
  if (!isOffered) return undefined;
  const pictures = new Map(Object.entries({ [FIRST]: LIGHTHOUSE, ...others }));
  const chosen = pictures.has(name) ? name : FIRST;
  const isAwaited = chosen !== name && !others && !hasFailed;
  return { pictures, chosen, layers: isAwaited ? undefined : pictures.get(chosen) };
}
