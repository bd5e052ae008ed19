// Fetched for a hint, for par, or for `autoPlay`.
import type {
  SlidingPuzzleAction as Action,
  SlidingPuzzleState as State,
} from '@gamelets/core/sliding-puzzle';
import {
  createWorkerSolver,
  toGameSolver,
  type SolverSource,
} from '../../features/hints/worker-solver';
import type { GameSolver } from '../../player/definition';

const SOURCE: SolverSource<State, Action> = {
  limits: { timeLimitMs: 600, memoryLimitMb: 48 },
  loadWorker: () => import('./solver.worker?source'),
  loadSearch: () => import('@gamelets/core/internal/games/sliding-puzzle/solver/search'),
  isSamePosition: (a, b) => a.tiles.every((tile, cell) => tile === b.tiles[cell]),
};

/** Nobody waits for par, so its search gets longer than a hint's. */
const PAR_LIMITS = { timeLimitMs: 15_000 };

export function createSolver(): GameSolver<State, Action> {
  return toGameSolver(SOURCE);
}

/** The fewest moves, if they can be proved. Rejects once `signal` aborts. */
export async function findPar(start: State, signal: AbortSignal): Promise<number | undefined> {
  signal.throwIfAborted();
  const { solve, dispose } = createWorkerSolver(SOURCE);
  const best = await solve(start, signal, PAR_LIMITS).finally(dispose);
  return best.status === 'solved' && best.optimal ? best.actions.length : undefined;
}
