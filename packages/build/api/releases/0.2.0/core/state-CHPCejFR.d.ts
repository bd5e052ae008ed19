import { O as Outcome, T as Tick, S as Summary } from './game-lC1oCClT.js';
import { S as Size, D as Direction } from './grid-Dki677TO.js';
import { T as TimedFigures, R as RandomState, a as TimedOptions } from './timed-BS5RxbHb.js';

/** How a game of Snake is set up. */
interface SnakeOptions extends TimedOptions {
    /**
     * `'rush'` has three apples, golden ones and a rising pace, and `'maze'` drops walls. Both
     * default to 15 rows of 17, `'walls'` and `'plain'`. Default: `'classic'`.
     */
    readonly mode?: 'classic' | 'rush' | 'maze';
    /** 5 to 100 cells a side. Default: 30 rows of 22. */
    readonly size?: number | Size;
    /** Decides where food appears, and its kind. */
    readonly seed?: string | number;
    /** Milliseconds a step, 10 to 2,000. Default: 125. Rush starts at it, by default 140. */
    readonly tickMs?: number;
    /** Whether an edge leads to the far side or ends the game. Default: `'wrap'`. */
    readonly edges?: 'wrap' | 'walls';
    /** All four kinds of food, or red alone. Default: `'mixed'`. */
    readonly food?: 'mixed' | 'plain';
}
/** Red and blue grow the snake, white shortens it, and green cuts it back to three. */
type SnakeFoodKind = 'red' | 'green' | 'blue' | 'white';
interface Food {
    readonly cell: number;
    readonly kind: SnakeFoodKind;
}
/** A position in Snake. Cells are numbered `row * columns + column`. */
interface SnakeState extends Size {
    /** Absent in classic mode. */
    readonly mode?: 'rush' | 'maze';
    /** What the edges do. */
    readonly edges: 'wrap' | 'walls';
    /** Milliseconds a step. In rush it falls with each apple. */
    readonly tickMs: number;
    /** The snake's cells, head first. */
    readonly body: readonly number[];
    /** Where the head points. */
    readonly direction: Direction;
    /** The one piece of food, or in rush the oldest of three; null once the board is full. */
    readonly food: {
        readonly cell: number;
        readonly kind: SnakeFoodKind;
    } | null;
    /** In rush: the other two pieces, oldest first, or fewer when the board has no room. */
    readonly extraFood?: readonly Food[];
    /**
     * In rush: the golden apple, or null while there is none. Any of the next `stepsLeft` steps can
     * eat it; that falls from `steps` to 1, so their ratio is the share of its time that is left.
     */
    readonly golden?: {
        readonly cell: number;
        readonly stepsLeft: number;
        readonly steps: number;
    } | null;
    /** In maze: the walls' cells, oldest first. It is the same array until another wall drops. */
    readonly walls?: readonly number[];
    /** Whether the snake has eaten blue food. */
    readonly isBlue: boolean;
    /** A point for each piece of food eaten, and 5 for a golden apple. */
    readonly score: number;
    /** Whether the game goes on. */
    readonly outcome: Outcome;
    /** Only with a `timeLimitMs` or a `targetScore`. */
    readonly timed?: TimedFigures;
    /** Bookkeeping, which may change in any release. */
    readonly internal: {
        readonly turns: readonly Direction[];
        readonly isMixed: boolean;
        readonly random: RandomState;
        readonly apples?: number;
    };
}
/** A turn, taken on a coming step, or that step itself. */
type SnakeAction = {
    readonly type: 'turn';
    readonly direction: Direction;
} | Tick;
/** Snake's figures. */
interface SnakeSummary extends Summary, TimedFigures {
    /** Cells that the snake covers. */
    readonly length: number;
}
/**
 * What a step did. For `eat` and `crash`, `cell` is the head's, which a crash leaves where it was.
 * For the others it is the golden apple's or the new wall's.
 */
type SnakeEvent = {
    readonly type: 'eat';
    readonly kind: SnakeFoodKind | 'golden';
    readonly points: number;
    readonly cell: number;
} | {
    readonly type: 'crash';
    readonly into: 'wall' | 'self';
    readonly cell: number;
} | {
    readonly type: 'goldenAppear' | 'goldenExpire' | 'wallDrop';
    readonly cell: number;
};

export type { SnakeState as S, SnakeAction as a, SnakeEvent as b, SnakeFoodKind as c, SnakeOptions as d, SnakeSummary as e };
