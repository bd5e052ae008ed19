import { SnakeState, SnakeAction } from '../index.js';
import '../../../game-Bjvm8JJQ.js';
import '../../../grid-Dki677TO.js';
import '../../../random-D-S0xlqp.js';

/** Makes a player of Snake: a function from a state to the actions to play before the next tick. */
declare function createAutopilot(): (state: SnakeState) => SnakeAction[];

export { createAutopilot };
