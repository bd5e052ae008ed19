import { G as Game } from '../../game-lC1oCClT.js';
import { d as SnakeOptions, S as SnakeState, a as SnakeAction, e as SnakeSummary, b as SnakeEvent } from '../../state-CHPCejFR.js';
export { c as SnakeFoodKind } from '../../state-CHPCejFR.js';
import '../../grid-Dki677TO.js';
import '../../timed-BS5RxbHb.js';

/** The rules of Snake. */
declare const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeSummary, SnakeEvent>;

export { SnakeAction, SnakeEvent, SnakeOptions, SnakeState, SnakeSummary, snake };
