import { O as Outcome, T as Tick, S as Summary, G as Game } from '../../game-Bjvm8JJQ.js';
import { S as Size, D as Direction } from '../../grid-Dki677TO.js';
import { R as RandomState } from '../../random-D-S0xlqp.js';

/** How a game of Snake is set up. */
interface SnakeOptions {
    /** 5 to 100 cells a side. Default: 30 rows of 22. */
    readonly size?: number | Size;
    /** Decides where food appears, and its kind. */
    readonly seed?: string | number;
    /** Milliseconds a step, 10 to 2,000. Default: 125. */
    readonly tickMs?: number;
    /** Whether an edge leads to the far side or ends the game. Default: `'wrap'`. */
    readonly edges?: 'wrap' | 'walls';
    /** All four kinds of food, or red alone. Default: `'mixed'`. */
    readonly food?: 'mixed' | 'plain';
}
/** Red and blue grow the snake, white shortens it, and green cuts it back to three. */
type SnakeFoodKind = 'red' | 'green' | 'blue' | 'white';
/** A position in Snake. Cells are numbered `row * columns + column`. */
interface SnakeState extends Size {
    /** What the edges do. */
    readonly edges: 'wrap' | 'walls';
    /** Milliseconds a step. */
    readonly tickMs: number;
    /** The snake's cells, head first. */
    readonly body: readonly number[];
    /** Where the head points. */
    readonly direction: Direction;
    /** The one piece of food; null once the board is full. */
    readonly food: {
        readonly cell: number;
        readonly kind: SnakeFoodKind;
    } | null;
    /** Whether the snake has eaten blue food. */
    readonly isBlue: boolean;
    /** Pieces of food eaten. */
    readonly score: number;
    /** Whether the game goes on. */
    readonly outcome: Outcome;
    /** Bookkeeping, which may change in any release. */
    readonly internal: {
        readonly turns: readonly Direction[];
        readonly isMixed: boolean;
        readonly random: RandomState;
    };
}
/** A turn, taken on a coming step, or that step itself. */
type SnakeAction = {
    readonly type: 'turn';
    readonly direction: Direction;
} | Tick;
/** Snake's figures. */
interface SnakeSummary extends Summary {
    /** Cells that the snake covers. */
    readonly length: number;
}
/** The rules of Snake. */
declare const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeSummary>;

export { type SnakeAction, type SnakeFoodKind, type SnakeOptions, type SnakeState, type SnakeSummary, snake };
