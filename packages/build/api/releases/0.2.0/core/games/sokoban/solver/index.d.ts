import { S as SolveOptions, a as SolveResult } from '../../../search-CLLqW5CH.js';
import { S as SokobanState, a as SokobanAction } from '../../../rules-BJEcsNiD.js';
import '../../../game-lC1oCClT.js';
import '../../../grid-Dki677TO.js';

/** Finds the moves that win from any position. `optimal` means that no win takes fewer moves. */
declare function solve(state: SokobanState, options?: SolveOptions): SolveResult<SokobanAction>;

export { SolveOptions, SolveResult, solve };
