import { O as Outcome, S as Summary, G as Game } from './game-lC1oCClT.js';
import { D as Direction, S as Size } from './grid-Dki677TO.js';

/** What lies under the boxes and the player. `outside` is bare ground out of the player's reach. */
type SokobanSquare = 'wall' | 'floor' | 'goal' | 'outside';
/** Level text, or a grid of numbers: 0 floor, 1 wall, 2 box, 3 goal, 4 player. */
type SokobanLevel = string | readonly (readonly number[])[];

/** How a game of Sokoban is set up. */
interface SokobanOptions {
    /** The board, up to 256×256. Default: the campaign's first level. */
    readonly level?: SokobanLevel;
}
/** A position in Sokoban. Cells are numbered `row * columns + column`. */
interface SokobanState extends Size {
    /** What each cell is; the same array for the whole game. */
    readonly squares: readonly SokobanSquare[];
    /** The boxes' cells. A box keeps its index as it moves. */
    readonly boxes: readonly number[];
    /** The player's cell. */
    readonly player: number;
    /** The direction of the last move. */
    readonly facing: Direction;
    /** Steps taken, pushes among them. */
    readonly moves: number;
    /** Steps that pushed a box. */
    readonly pushes: number;
    /** Whether the game goes on. */
    readonly outcome: Outcome;
}
/** One step, which pushes a box if one is in the way. */
interface SokobanAction {
    readonly type: 'move';
    readonly direction: Direction;
}
/** Sokoban's figures. Its score is `moves`. */
interface SokobanSummary extends Summary {
    /** Steps taken, pushes among them. */
    readonly moves: number;
    /** Steps that pushed a box. */
    readonly pushes: number;
}
/** What a move did: a step on its own, or a push that left a box on `cell`. */
type SokobanEvent = {
    readonly type: 'step';
} | {
    readonly type: 'push';
    readonly isOnGoal: boolean;
    readonly cell: number;
};
/** The rules of Sokoban. */
declare const sokoban: Game<SokobanOptions, SokobanState, SokobanAction, SokobanSummary, SokobanEvent>;

export { type SokobanState as S, type SokobanAction as a, type SokobanEvent as b, type SokobanLevel as c, type SokobanOptions as d, type SokobanSquare as e, type SokobanSummary as f, sokoban as s };
