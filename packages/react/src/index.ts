export * from './games/sliding-puzzle';
export * from './games/snake';
export * from './games/sokoban';
export * from './games/star-war';
export type { GameProps, GameTheme } from './frame/props';
export { useGame, useGameState } from './frame/useGame';
export type {
  AsyncGameStorage,
  GameController,
  GameHandle,
  GameResult,
  GameSettings,
  GameSnapshot,
  GameStatus,
  GameStorage,
  PuzzleHandle,
} from './player/types';
