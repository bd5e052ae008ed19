import type { Show } from '../autoplay/attract';
import { createSolver, type SolverSource } from './solver';

/** A puzzle's attract mode plays its solver's solution, a move at a time. */
export function solverPilot<S, A>(source: SolverSource<S, A>): Show<unknown, S, A>['createPilot'] {
  return async (state, signal) => {
    const solver = createSolver(source);
    const result = await solver.solve(state, signal).finally(solver.dispose);
    return result.status === 'solved' ? () => result.actions.splice(0, 1) : undefined;
  };
}
