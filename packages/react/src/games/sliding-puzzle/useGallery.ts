import { usePlayerState } from '../../parts/hooks';
import { useModule } from '../../parts/on-demand';
import type { PlayerState } from '../../player/state';
import { LIGHTHOUSE } from './Picture';
import type { Layer } from './pictures';
import type { SlidingPuzzleTypes } from './types';

/** The built-in pictures, and the player's choice among them. */
export interface Gallery {
  /** By name. It is the first alone until the others have been fetched. */
  readonly pictures: ReadonlyMap<string, readonly Layer[]>;
  readonly chosen: string;
  /** What to draw: nothing while the chosen picture is on its way. */
  readonly layers?: readonly Layer[];
}

const FIRST = 'lighthouse';

export const fetchPictures = (): Promise<typeof import('./pictures')> => import('./pictures');

/** Fetches the other pictures once one is due, or `isBrowsing`. A host's own replaces them all. */
export function useGallery(isOffered: boolean, isBrowsing = false): Gallery | undefined {
  const { picked, turns, day, isWon, hasFailed } = usePlayerState(
    ({ remembered, resolved, status, notices }: PlayerState<SlidingPuzzleTypes>) => ({
      picked: remembered.picture,
      turns: remembered.pictureTurns,
      day: resolved.day,
      isWon: status === 'won',
      hasFailed: notices.some(({ message }) => message === 'downloadFailed'),
    }),
  );
  const mayBeOther = picked ? picked !== FIRST : !!(turns || day);
  const need = isBrowsing || mayBeOther ? 'now' : isWon && !picked && 'soon';
  const others = useModule(fetchPictures, isOffered && need);
  if (!isOffered) return undefined;
  const pictures = new Map(Object.entries({ [FIRST]: LIGHTHOUSE, ...others?.PICTURES }));
  const name = String(picked ?? others?.nameInTurn([...pictures.keys()], day, turns));
  const chosen = pictures.has(name) ? name : FIRST;
  const isAwaited = mayBeOther && !others && !hasFailed;
  return { pictures, chosen, layers: isAwaited ? undefined : pictures.get(chosen) };
}
