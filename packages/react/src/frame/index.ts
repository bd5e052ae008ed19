export type { GamePilot } from '../features/attract';
export type { GameChoice } from '../features/options';
export type { GameStep } from '../features/share';
export type { FrameFeature } from '../parts/feature';
export type { GameControl, GamePointer, GameSolver } from '../player/definition';
export { defineGame } from './define-game';
export type { GameDefinition } from './definition';
export { GameCanvas, type GameCanvasProps } from './GameCanvas';
export { GameFrame, type GameFrameProps } from './GameFrame';
