export { GameCanvas, type GameCanvasProps } from '../frame/canvas/GameCanvas';
export type { GameDefinition } from '../frame/definition';
export { defineGame } from './definition';
export { GameFrame, type GameFrameProps } from './GameFrame';
