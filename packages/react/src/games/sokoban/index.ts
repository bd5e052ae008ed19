export type { SokobanMessages } from './message-types';
export type { SokobanHandle, SokobanProgress, SokobanProps } from './props';
export { Sokoban } from './Sokoban';
