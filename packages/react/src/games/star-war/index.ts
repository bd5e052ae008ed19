export { StarWar, type StarWarHandle, type StarWarMessages, type StarWarProps } from './StarWar';
