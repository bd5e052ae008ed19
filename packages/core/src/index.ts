export { GameError, type GameErrorCode, type GameErrorDetail } from './errors';
export type { Game, GameEvent, Outcome, Summary, Tick } from './game';
export type { Direction, Size } from './grid';
export { encodeReplay } from './replay/encoding';
export { toReplay, type Replay } from './replay/format';
export { loadRun, type LoadOptions } from './replay/load';
export { verifyReplay, type Verdict, type VerifyOptions } from './replay/verify';
export { play, redo, restart, startRun, undo, type Run } from './run';
export type { TimedFigures, TimedOptions } from './timed';
export { timed } from './timed-rules';

export { slidingPuzzle } from './games/sliding-puzzle/rules';
export { snake } from './games/snake/rules';
export { sokoban } from './games/sokoban/rules';
export { starWar } from './games/star-war/rules';
export type * from './games/sliding-puzzle';
export type * from './games/snake';
export type * from './games/star-war';
export type { SokobanLevel, SokobanSquare } from './games/sokoban/level';
export type {
  SokobanAction,
  SokobanEvent,
  SokobanOptions,
  SokobanState,
  SokobanSummary,
} from './games/sokoban/rules';
