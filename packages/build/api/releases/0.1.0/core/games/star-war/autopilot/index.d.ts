import { StarWarState, StarWarAction } from '../index.js';
import '../../../game-Bjvm8JJQ.js';
import '../../../random-D-S0xlqp.js';

/** Makes a player of StarWar: a function from a state to the actions to play before the next tick. */
declare function createAutopilot(): (state: StarWarState) => StarWarAction[];

export { createAutopilot };
