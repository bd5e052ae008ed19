export type { SokobanLevel, SokobanSquare } from './level';
export { sokoban } from './rules';
export type { SokobanAction, SokobanOptions, SokobanState, SokobanSummary } from './rules';
