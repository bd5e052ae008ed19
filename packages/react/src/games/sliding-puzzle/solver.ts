import type { SlidingPuzzleAction, SlidingPuzzleState } from '@gamelets/core/sliding-puzzle';
import type { HintSource } from '../../features/hints/adviser';

export const SLIDING_PUZZLE_SOLVER: HintSource<SlidingPuzzleState, SlidingPuzzleAction> = {
  limits: { timeLimitMs: 600, memoryLimitMb: 48 },
  loadWorker: () => import('./solver.worker?source'),
  loadSearch: () => import('@gamelets/core/internal/games/sliding-puzzle/solver/search'),
  isSamePosition: (a, b) => a.tiles.every((tile, cell) => tile === b.tiles[cell]),
};
