import { S as SnakeState, a as SnakeAction } from '../../../state-CHPCejFR.js';
import '../../../game-lC1oCClT.js';
import '../../../grid-Dki677TO.js';
import '../../../timed-BS5RxbHb.js';

/** Makes a player of Snake: a function from a state to the actions to play before the next tick. */
declare function createAutopilot(): (state: SnakeState) => SnakeAction[];

export { createAutopilot };
