// Fetched for a hint, or for `autoPlay`.
import type { SokobanAction, SokobanState } from '@gamelets/core/sokoban';
import { toGameSolver } from '../../features/hints/worker-solver';
import type { GameSolver } from '../../player/definition';

export function createSolver(): GameSolver<SokobanState, SokobanAction> {
  return toGameSolver<SokobanState, SokobanAction>({
    limits: { timeLimitMs: 8000, memoryLimitMb: 128 },
    loadWorker: () => import('./solver.worker?source'),
    loadSearch: () => import('./searches'),
    isSamePosition: (a, b) =>
      a.player === b.player && a.boxes.every((cell, box) => cell === b.boxes[box]),
  });
}
