export type { StarWarEvent } from './events';
export { starWar } from './rules';
export type { StarWarAction, StarWarOptions, StarWarSummary } from './rules';
export type { StarWarControl, StarWarEnemy, StarWarPoint, StarWarState } from './state';
