import { createSolver } from '../../features/hints/solver';
import { rate, type Rating } from '../../features/rating/stars';
import type { Player } from '../../player/contract';
import type { SlidingPuzzleTypes } from './definition';
import { SLIDING_PUZZLE_SOLVER } from './solver';

/** The multiples of par that earn three stars and two. */
const STAR_LIMITS = [1.5, 3] as const;
/** Nobody waits for this search, so it gets longer than a hint's. */
const LIMITS = { timeLimitMs: 15_000 };

/** Rates the win on show, if the fewest moves can be proved. Rejects once `signal` aborts. */
export async function rateWin(
  player: Player<SlidingPuzzleTypes>,
  signal: AbortSignal,
): Promise<Rating | undefined> {
  signal.throwIfAborted();
  const result = player.getResult();
  const start = player.game.init(player.getState().run.setup);
  const solver = createSolver(SLIDING_PUZZLE_SOLVER);
  const best = await solver.solve(start, signal, LIMITS).finally(solver.dispose);
  if (best.status !== 'solved' || !best.optimal) return undefined;
  return rate(result, best.actions.length, STAR_LIMITS);
}
