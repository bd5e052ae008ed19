import { S as Summary, O as Outcome, a as GameProps, B as BlockedEvent, P as PuzzleHandle, b as GameElement } from './types-D5F_n2Xy.js';
import { D as Direction, S as Size } from './grid-Dki677TO.js';
type SyntheticEvent<_ = unknown> = object;
import { C as CountdownProps, R as ResultProps, a as PuzzleResult, P as PuzzleIntent } from './keys-CxTT_jPU.js';
import { A as AllSokobanMessages } from './message-types-D-AA1lol.js';
import './required-keys-BZ_aVSlE.js';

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

/** One playable level of a collection. */
interface SokobanCollectionLevel {
    /** '' if the file gives none. */
    readonly title: string;
    /** The level's own author, else the collection's, else ''. */
    readonly author: string;
    /** Plain level text, the same however the file spelt it. */
    readonly board: string;
    /** The file's move lists that win this level, as plain LURD. */
    readonly solutions: readonly string[];
}
/** Something in a collection that had to be left out. */
interface SokobanCollectionProblem {
    /** The line of the file where the level starts, counting from 1. */
    readonly line: number;
    /** Which level it is, and the cause. */
    readonly message: string;
}
/** The contents of a level file. */
interface SokobanCollection {
    /** '' if the file gives none. */
    readonly title: string;
    /** '' if the file gives none. */
    readonly author: string;
    /** The playable levels, in the file's order; at least one. */
    readonly levels: readonly SokobanCollectionLevel[];
    /** The levels that can't be played. */
    readonly problems: readonly SokobanCollectionProblem[];
}

/** How hard a generated level is. */
type SokobanDifficulty = 'easy' | 'medium' | 'hard';

type Piece = 'wall' | 'floor' | 'goal' | 'box' | 'boxOnGoal' | 'player';

/** The ref of `<Sokoban>`. */
type SokobanHandle = PuzzleHandle<SokobanOptions, SokobanState, SokobanAction, SokobanSummary>;
type SokobanResult = PuzzleResult<SokobanOptions, SokobanAction, SokobanSummary> & {
    /** Which level it was, counted from 0. */
    readonly levelIndex: number;
    /** For a win on a level with a stored solution: the fewest moves known. */
    readonly par?: number;
    /** With `par`: three within 10% of it, two within 50%, and one for more or with help. */
    readonly stars?: 1 | 2 | 3;
};
/** What `onProgress` gives and `progress` takes: one entry for each solved level. */
type SokobanProgress = readonly {
    /** Its place when it was solved, counted from 0. */
    readonly levelIndex: number;
    /** Its text, which is what it is matched by. */
    readonly board: string;
    /** The fewest moves, or null if it was solved only with help. */
    readonly best: number | null;
}[];
type Intent = PuzzleIntent | 'levels' | 'next';
/** The props of `<Sokoban>`. It plays the first given of `level`, `collection` and `seed`, else the campaign. */
interface SokobanProps extends SokobanOptions, CountdownProps, ResultProps<SokobanResult>, Omit<GameProps<SokobanOptions, SokobanState, SokobanAction, SokobanSummary, AllSokobanMessages, Intent, SokobanEvent | BlockedEvent>, 'onEnd' | 'endScreen' | 'share' | 'onProgress'> {
    /** A level file (XSB, .sok or SLC) as text, bytes or a `File`, or what `parseCollection` made of it. */
    collection?: string | ArrayBuffer | ArrayBufferView | Blob | SokobanCollection | null;
    /** Plays the level generated from this text or number, such as today's date. */
    seed?: string | number;
    /** How hard the level of `seed` is. Default: `'medium'`. */
    difficulty?: SokobanDifficulty;
    /** The level to open, counted from 0, unless a save or stored progress names another. */
    defaultLevelIndex?: number;
    /** Controls the level, counted from 0. The player's choices then only reach `onLevelChange`. */
    levelIndex?: number;
    /** Another level opened, by the player's choice or from a save, or with `levelIndex` is asked for. */
    onLevelChange?(index: number): void;
    /** With `'in-order'`, the player can open a level once the one before is solved. Default: `'all'`. */
    unlock?: 'all' | 'in-order';
    /** Solved levels, as `onProgress` gave them. They are merged with the player's whenever they arrive. */
    progress?: SokobanProgress;
    /**
     * A level was solved or a best improved. It is given every solved level, to keep as `progress`.
     * That is a plain array: the event is in its type so that a div's props can still be passed.
     */
    onProgress?(progress: SokobanProgress & SyntheticEvent<HTMLDivElement>): void;
    /** Whether Hint and Solve are offered. Default: true. */
    hints?: boolean;
    /** Lets the player open or drop a level file, which never leaves the browser. */
    allowFiles?: boolean;
    /** A square's side in pixels, where there is room for it. Default: 60 in the classic theme, else 88. */
    cellSize?: number;
    /** URLs of square pictures to draw in place of the built-in ones. */
    sprites?: {
        readonly [Name in Piece]?: string;
    };
}

/** A `<gamelets-sokoban>`. */
type SokobanElement = GameElement<SokobanProps, SokobanHandle>;
declare global {
    interface HTMLElementTagNameMap {
        'gamelets-sokoban': SokobanElement;
    }
}

export type { SokobanElement };
