import { checkNames, refuseOption } from '../../../checks';
import { runToEnd, type SolveOptions, type SolveResult } from '../../../search';
import type { SokobanAction, SokobanState } from '../rules';
import { search } from './search';

export type { SolveOptions, SolveResult } from '../../../search';

/** Finds the moves that win from any position. `optimal` means that no win takes fewer moves. */
export function solve(state: SokobanState, options: SolveOptions = {}): SolveResult<SokobanAction> {
  checkNames(options, ['timeLimitMs', 'memoryLimitMb']);
  for (const [name, limit] of Object.entries(options)) {
    if (limit !== undefined && !(typeof limit === 'number' && limit >= 0)) {
      refuseOption(name, 'a number from 0 up', limit);
    }
  }
  return runToEnd(search(state, options));
}
