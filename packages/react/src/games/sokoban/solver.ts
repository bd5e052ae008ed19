import type { SokobanAction, SokobanState } from '@gamelets/core/sokoban';
import type { HintSource } from '../../features/hints/adviser';

export const SOKOBAN_SOLVER: HintSource<SokobanState, SokobanAction> = {
  limits: { timeLimitMs: 8000, memoryLimitMb: 128 },
  loadWorker: () => import('./solver.worker?source'),
  loadSearch: () => import('./searches'),
  isSamePosition: (a, b) =>
    a.player === b.player && a.boxes.every((cell, box) => cell === b.boxes[box]),
};
