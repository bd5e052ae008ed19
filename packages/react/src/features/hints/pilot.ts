import type { GameTypes } from '../../player/game-types';
import type { Demo } from '../demo/attract';
import { createSolver, type SolverSource } from './solver';

/** A puzzle's attract mode plays its solver's solution, a move at a time. */
export function solverPilot<T extends GameTypes>(
  source: SolverSource<T['state'], T['action']>,
): Demo<T>['createPilot'] {
  return async (state, signal) => {
    const solver = createSolver(source);
    const result = await solver.solve(state, signal).finally(solver.dispose);
    return result.status === 'solved' ? () => result.actions.splice(0, 1) : undefined;
  };
}
