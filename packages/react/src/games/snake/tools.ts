// Fetched once the game has had focus, and for a replay, a demo or a mode other than classic.
export { Choices } from './Choices';
export { createExtras } from './effects';
