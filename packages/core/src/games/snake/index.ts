export { snake } from './rules';
export type { SnakeAction, SnakeFoodKind, SnakeOptions, SnakeState, SnakeSummary } from './rules';
