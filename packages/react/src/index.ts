export * from './games/sliding-puzzle';
export * from './games/snake';
export * from './games/sokoban';
export * from './games/star-war';
export type { GameStorage } from './features/saving';
export type { GameProps } from './frame/props';
export type {
  GameController,
  GameHandle,
  GameResult,
  GameSettings,
  GameSnapshot,
  PuzzleHandle,
} from './frame/types';
export { useGame, useGameState } from './frame/useGame';
export type { GameTheme } from './parts/props';
export type { GameStatus } from './player/types';
