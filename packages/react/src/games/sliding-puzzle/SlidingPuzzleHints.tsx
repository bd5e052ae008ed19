import type { ReactElement } from 'react';
import { Hints } from '../../shell/hints/Hints';
import type { SlidingPuzzleHost } from './kit';
import { SLIDING_PUZZLE_SOLVER } from './solver';

export default function SlidingPuzzleHints({ host }: { host: SlidingPuzzleHost }): ReactElement {
  return <Hints host={host} source={SLIDING_PUZZLE_SOLVER} />;
}
