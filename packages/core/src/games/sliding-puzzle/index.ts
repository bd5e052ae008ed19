export { slidingPuzzle } from './rules';
export type {
  SlidingPuzzleAction,
  SlidingPuzzleEvent,
  SlidingPuzzleOptions,
  SlidingPuzzleState,
  SlidingPuzzleSummary,
} from './rules';
