export type { SokobanMessages } from './message-types';
export type { SokobanHandle, SokobanProps } from './props';
export { Sokoban } from './Sokoban';
