// Fetched once the game has had focus.
export { Choices } from './Choices';
