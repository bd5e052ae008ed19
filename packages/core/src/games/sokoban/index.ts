export type { SokobanLevel, SokobanSquare } from './level';
export { sokoban } from './rules';
export type {
  SokobanAction,
  SokobanEvent,
  SokobanOptions,
  SokobanState,
  SokobanSummary,
} from './rules';
export { parseCollection } from './formats/file';
export type {
  SokobanCollection,
  SokobanCollectionLevel,
  SokobanCollectionProblem,
} from './formats/collection';
export { parseLurd } from './formats/lurd';
