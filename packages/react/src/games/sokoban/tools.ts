// Fetched once the game has had focus.
export { pushTo, walkTo } from '@gamelets/core/internal/games/sokoban/paths';
export { Settings } from './Settings';
export { takeDrops, transferMoves } from './transfers';
export { animateBoard } from './effects';
