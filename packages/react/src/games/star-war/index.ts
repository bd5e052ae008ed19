export { StarWar } from './StarWar';
export type { StarWarHandle, StarWarProps } from './types';
