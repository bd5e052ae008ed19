import { useEffect, useState } from 'react';
import { usePlayerState } from '../../parts/hooks';
import type { Rating } from '../../features/rating/stars';
import type { SlidingPuzzleFrame } from './definition';

const SIDES_WITH_PAR = [3, 4];

/** Par and stars of a win, once a search has found them. */
export function useRating({ player, props }: SlidingPuzzleFrame): Rating | undefined {
  const hasOwnEnd = props.endScreen !== undefined || props.hideParts?.includes('overlay');
  const isWanted = !hasOwnEnd || !!props.share;
  const win = usePlayerState(player, (_, { status, run: { state } }) => {
    const hasPar = state.rows === state.columns && SIDES_WITH_PAR.includes(state.rows);
    return isWanted && hasPar && status === 'won' ? state : undefined;
  });
  const [rated, setRated] = useState<{ win: unknown; rating?: Rating }>();
  useEffect(() => {
    if (!win) return;
    const search = new AbortController();
    import('./solving')
      .then(({ rateWin }) => rateWin(player, search.signal))
      .then((rating) => setRated({ win, rating }))
      // The win stands without stars, as it does offline.
      .catch(() => {});
    return () => search.abort();
  }, [player, win]);
  return rated?.win === win ? rated?.rating : undefined;
}
