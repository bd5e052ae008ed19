import { DIRECTIONS } from '../../../grid';
import { checkLimits, type Search, type SolveOptions, type SolveResult } from '../../../search';
import type { SokobanAction, SokobanState } from '../rules';
import { Budget, OutOfMemory } from './budget';
import { readMaze } from './maze';
import { polish } from './polish';
import { findLegs } from './portfolio';

type Result = SolveResult<SokobanAction>;

const DEFAULT_MEMORY_MB = 512;
/** Shares of the memory limit. What is left over is for short-lived objects. */
const SEARCH_SHARE = 0.75;
const POLISH_SHARE = 0.2;

/** Reports each result as it improves on the last. */
function* findResults(
  state: SokobanState,
  memoryLimitMb: number,
  report: (result: Result) => void,
): Search<void> {
  const maze = yield* readMaze(state, new Budget(memoryLimitMb * SEARCH_SHARE));
  const legs = maze && maze.boxes.length > 0 && (yield* findLegs(maze));
  if (!legs) return report({ status: 'unsolvable' });
  const budget = new Budget(memoryLimitMb * POLISH_SHARE);
  yield* polish({ ...maze, budget }, legs, ({ steps, isOptimal }) => {
    const actions = steps.map((step): SokobanAction => ({
      type: 'move',
      direction: DIRECTIONS[step],
    }));
    report({ status: 'solved', actions, optimal: isOptimal });
  });
}

/** `solve` in slices of a few milliseconds. The clock starts with the first, and never pauses. */
export function* search(state: SokobanState, options: SolveOptions = {}): Search<Result> {
  const { timeLimitMs, memoryLimitMb } = checkLimits(options, DEFAULT_MEMORY_MB);
  if (state.outcome === 'won') return { status: 'solved', actions: [], optimal: true };
  const deadline = Date.now() + timeLimitMs;
  let best: Result = { status: 'gave-up' };
  const slices = findResults(state, memoryLimitMb, (result) => (best = result));
  try {
    while (!slices.next().done && Date.now() < deadline) yield;
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return best;
}
