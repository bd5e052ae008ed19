import { runToEnd, type SolveOptions, type SolveResult } from '../../../search';
import type { SlidingPuzzleAction, SlidingPuzzleState } from '../rules';
import { search } from './search';

export type { SolveOptions, SolveResult } from '../../../search';

/** The shortest solution found in the time. It returns early once that is proven optimal. */
export function solve(
  state: SlidingPuzzleState,
  options?: SolveOptions,
): SolveResult<SlidingPuzzleAction> {
  return runToEnd(search(state, options));
}
