export type { StarWarEvent } from './events';
export { starWar } from './rules';
export type { StarWarAction, StarWarOptions, StarWarSummary } from './rules';
export type { StarWarEnemy, StarWarPoint } from './pieces';
export type { StarWarControl, StarWarState } from './state';
