export { slidingPuzzle } from './rules';
export type {
  SlidingPuzzleAction,
  SlidingPuzzleOptions,
  SlidingPuzzleState,
  SlidingPuzzleSummary,
} from './rules';
