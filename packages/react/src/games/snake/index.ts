export { Snake } from './Snake';
export type { SnakeHandle, SnakeProps } from './types';
