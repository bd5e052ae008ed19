export type { StarWarMessages } from './message-types';
export { StarWar, type StarWarHandle, type StarWarProps } from './StarWar';
