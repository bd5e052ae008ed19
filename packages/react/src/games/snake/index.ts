export type { SnakeMessages } from './message-types';
export { Snake, type SnakeHandle, type SnakeProps } from './Snake';
