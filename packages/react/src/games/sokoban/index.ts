export type { SokobanHandle, SokobanProgress, SokobanProps } from './props';
export { Sokoban } from './Sokoban';
