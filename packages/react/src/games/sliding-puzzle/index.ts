export type { SlidingPuzzleMessages } from './message-types';
export { SlidingPuzzle, type SlidingPuzzleHandle, type SlidingPuzzleProps } from './SlidingPuzzle';
