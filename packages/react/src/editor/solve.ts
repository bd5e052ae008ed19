// Fetched for the first search.
import { toLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { createWorkerSolver } from '../features/hints/worker-solver';
import { SOKOBAN_SOLVER } from '../games/sokoban/solver';
import type { SokobanVerdict } from './types';

/** Searches a playable board, in a worker. Rejects once `signal` aborts. */
export async function solveBoard(
  level: string,
  timeLimitMs: number,
  signal: AbortSignal,
): Promise<SokobanVerdict> {
  const first = sokoban.init({ level });
  const { solve, dispose } = createWorkerSolver(SOKOBAN_SOLVER);
  const result = await solve(first, signal, { timeLimitMs }).finally(dispose);
  if (result.status !== 'solved')
    return { status: result.status === 'gave-up' ? 'unknown' : 'unsolvable' };
  return { status: 'solvable', solution: toLurd(first, result.actions), optimal: result.optimal };
}
