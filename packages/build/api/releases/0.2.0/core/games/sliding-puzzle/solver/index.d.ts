import { S as SolveOptions, a as SolveResult } from '../../../search-CLLqW5CH.js';
import { SlidingPuzzleState, SlidingPuzzleAction } from '../index.js';
import '../../../game-lC1oCClT.js';
import '../../../grid-Dki677TO.js';

/** The shortest solution found in the time. It returns early once that is proven optimal. */
declare function solve(state: SlidingPuzzleState, options?: SolveOptions): SolveResult<SlidingPuzzleAction>;

export { SolveOptions, SolveResult, solve };
