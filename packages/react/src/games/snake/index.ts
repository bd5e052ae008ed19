export { Snake, type SnakeHandle, type SnakeProps } from './Snake';
