export { SlidingPuzzle } from './SlidingPuzzle';
export type { SlidingPuzzleHandle, SlidingPuzzleProps } from './types';
