export { Snake, type SnakeHandle, type SnakeMessages, type SnakeProps } from './Snake';
