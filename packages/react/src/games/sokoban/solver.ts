// Fetched for a hint, or for `autoPlay`.
import type { SokobanAction, SokobanState } from '@gamelets/core/sokoban';
import { toGameSolver, type SolverSource } from '../../features/hints/worker-solver';
import type { GameSolver } from '../../player/definition';
import { restOfSolution } from './known-solution';
import { openLevelOf, type SokobanPlayerState } from './levels/state';

export const SOKOBAN_SOLVER: SolverSource<SokobanState, SokobanAction> = {
  limits: { timeLimitMs: 8000, memoryLimitMb: 128 },
  loadWorker: () => import('./solver.worker?source'),
  loadSearch: () => import('./searches'),
  isSamePosition: (a, b) =>
    a.player === b.player && a.boxes.every((cell, box) => cell === b.boxes[box]),
};

export function createSolver(): GameSolver<SokobanState, SokobanAction> {
  return {
    ...toGameSolver(SOKOBAN_SOLVER),
    recall(state, player: SokobanPlayerState) {
      const level = openLevelOf(player);
      return level && level.board === player.run.setup.level
        ? restOfSolution(level, state)
        : undefined;
    },
  };
}
