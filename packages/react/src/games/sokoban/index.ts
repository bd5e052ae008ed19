export type { SokobanHandle, SokobanProgress, SokobanProps } from './types';
export { Sokoban } from './Sokoban';
