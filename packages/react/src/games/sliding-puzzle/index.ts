export {
  SlidingPuzzle,
  type SlidingPuzzleHandle,
  type SlidingPuzzleMessages,
  type SlidingPuzzleProps,
} from './SlidingPuzzle';
