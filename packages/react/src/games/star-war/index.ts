export { StarWar, type StarWarHandle, type StarWarProps } from './StarWar';
