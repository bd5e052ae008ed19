// Fetched for a hint, for par, or for `autoPlay`.
import type { ReactElement } from 'react';
import { DemoBar } from '../../features/attract/DemoBar';
import { hintsFrom } from '../../features/hints/hints';
import { solverPilot } from '../../features/hints/pilot';
import type { SlidingPuzzleFrame, SlidingPuzzleTypes } from './definition';
import { SLIDING_PUZZLE_SOLVER } from './solver';

const DEMO = { createPilot: solverPilot<SlidingPuzzleTypes>(SLIDING_PUZZLE_SOLVER) };

export { rateWin } from './par';

export const { loadWorker } = SLIDING_PUZZLE_SOLVER;

export const giveHints = hintsFrom<SlidingPuzzleTypes>(SLIDING_PUZZLE_SOLVER);

export function GameDemo({ frame }: { frame: SlidingPuzzleFrame }): ReactElement {
  return <DemoBar frame={frame} demo={DEMO} />;
}
