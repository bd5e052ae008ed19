import { StarWarState, StarWarAction } from '../index.js';
import '../../../game-lC1oCClT.js';
import '../../../timed-BS5RxbHb.js';

/** Makes a player of StarWar: a function from a state to the actions to play before the next tick. */
declare function createAutopilot(): (state: StarWarState) => StarWarAction[];

export { createAutopilot };
