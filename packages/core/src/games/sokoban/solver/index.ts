import { runToEnd, type SolveOptions, type SolveResult } from '../../../search';
import type { SokobanAction, SokobanState } from '../rules';
import { search } from './search';

export type { SolveOptions, SolveResult } from '../../../search';

/** Finds the moves that win from any position. `optimal` means that no win takes fewer moves. */
export function solve(state: SokobanState, options: SolveOptions = {}): SolveResult<SokobanAction> {
  return runToEnd(search(state, options));
}
