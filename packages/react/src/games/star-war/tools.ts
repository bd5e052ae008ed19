// Fetched once the game has had focus, and for a replay or a demo.
export { Choices } from './Choices';
export { createEffects } from './effects';
