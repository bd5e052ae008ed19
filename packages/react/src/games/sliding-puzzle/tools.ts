// Fetched once the game has had focus.
export { Settings } from './Settings';
