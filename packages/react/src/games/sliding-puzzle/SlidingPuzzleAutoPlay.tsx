import type { ReactElement } from 'react';
import { AutoPlay } from '../../shell/autoplay/AutoPlay';
import { solverPilot } from '../../shell/hints/pilot';
import type { SlidingPuzzleHost } from './kit';
import { SLIDING_PUZZLE_SOLVER } from './solver';

export default function SlidingPuzzleAutoPlay({ host }: { host: SlidingPuzzleHost }): ReactElement {
  return <AutoPlay host={host} show={{ createPilot: solverPilot(SLIDING_PUZZLE_SOLVER) }} />;
}
