export { SlidingPuzzle, type SlidingPuzzleHandle, type SlidingPuzzleProps } from './SlidingPuzzle';
