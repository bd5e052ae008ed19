import type { ReactElement } from 'react';
import type { FrameFeature } from '../../parts/feature';
import { useConfig } from '../../parts/context';
import { useModule } from '../../parts/on-demand';
import type { SlidingPuzzleTypes } from './types';

function RivalStat(): ReactElement | null {
  const { challenge } = useConfig<SlidingPuzzleTypes>().props;
  const code = useModule(() => import('./RivalMap'), !!challenge && 'soon');
  return code ? <code.RivalMap /> : null;
}

/** A small map of the rival's board in the header, fetched for a challenge. */
export const rivalMap: FrameFeature = { name: 'rivalMap', Stat: RivalStat };
