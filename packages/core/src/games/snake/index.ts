export { snake } from './rules';
export type {
  SnakeAction,
  SnakeEvent,
  SnakeFoodKind,
  SnakeOptions,
  SnakeState,
  SnakeSummary,
} from './state';
