export type { SokobanHandle, SokobanMessages, SokobanProps } from './props';
export { Sokoban } from './Sokoban';
