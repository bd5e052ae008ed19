import type { ReactElement } from 'react';
import { placeOf } from '../../boards/geometry';
import { ghostOf } from '../../boards/ghost';
import { usePlayerState } from '../../parts/hooks';
import type { PlayerState } from '../../player/state';
import type { SlidingPuzzleTypes } from './types';

/** The rival's board after as many moves as the player has made. Tiles that are home are lit. */
export function RivalMap(): ReactElement | null {
  const state = usePlayerState((state: PlayerState<SlidingPuzzleTypes>) => ghostOf(state))?.state;
  if (!state) return null;
  const squares = (isHome: boolean): string =>
    state.tiles
      .map((tile, cell) =>
        tile > 0 && (tile === cell + 1) === isHome ? `M${placeOf(state, cell)}h.85v.85h-.85z` : '',
      )
      .join('');
  return (
    <svg
      data-part="rival"
      viewBox={`0 0 ${state.columns} ${state.rows}`}
      width="36"
      height="36"
      aria-hidden
    >
      <path d={squares(false)} opacity="0.25" />
      <path d={squares(true)} />
    </svg>
  );
}
