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
  SokobanCollectionOptions,
  SokobanCollectionProblem,
} from './formats/collection';
export { parseLurd, toLurd } from './formats/lurd';
export { checkLevel } from './check-level';
export type { SokobanLevelProblem } from './problems';
export { decodeLevel, encodeLevel } from './formats/link';
export { toSok } from './formats/to-sok';
export type { SokobanAuthoredLevel } from './formats/authored';
