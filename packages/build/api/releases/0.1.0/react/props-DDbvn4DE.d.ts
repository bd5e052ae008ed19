import { SokobanOptions, SokobanState, SokobanAction, SokobanSummary, SokobanCollection } from '../core/games/sokoban/index.js';
import { SokobanDifficulty } from '../core/games/sokoban/generator/index.js';
import { ReactNode } from 'react';
import { d as GameProps, i as PuzzleMessages, e as GameResult, P as PuzzleHandle } from './all-messages-BSVbKfC_.js';
import { P as PuzzleIntent } from './kit-CViwXdP9.js';

type Piece = 'wall' | 'floor' | 'goal' | 'box' | 'boxOnGoal' | 'player';

declare const SOKOBAN_MESSAGES: {
    'sokoban.title': string;
    'sokoban.help': string;
    'sokoban.keys': string;
    'sokoban.board': string;
    'sokoban.level': string;
    'sokoban.levels': string;
    'sokoban.next': string;
    'sokoban.pushes': string;
    'sokoban.verdict': string;
    'sokoban.playerAt': string;
    'sokoban.boxAt': string;
    'sokoban.placed': string;
    'sokoban.stuck': string;
    'sokoban.window': string;
    'sokoban.wall': string;
    'sokoban.floor': string;
    'sokoban.goal': string;
    'sokoban.outside': string;
    'sokoban.box': string;
    'sokoban.boxOnGoal': string;
    'sokoban.stuckBox': string;
    'sokoban.player': string;
    'sokoban.playerOnGoal': string;
    solved: string;
    moves: string;
    undo: string;
    redo: string;
    hint: string;
    solve: string;
    blocked: string;
    boardRow: string;
    listSeparator: string;
};

declare const SOKOBAN_OPTION_MESSAGES: {
    'sokoban.numbered': string;
    'sokoban.author': string;
    'sokoban.progress': string;
    'sokoban.solvedIn': string;
    'sokoban.solvedWithHelp': string;
    'sokoban.page': string;
    'sokoban.range': string;
    'sokoban.problems': string;
    'sokoban.problem': string;
    'sokoban.open': string;
    'sokoban.openFailed': string;
    'sokoban.lurd': string;
    'sokoban.copy': string;
    'sokoban.copied': string;
    'sokoban.copyFailed': string;
    'sokoban.play': string;
    'sokoban.playFailed': string;
};

/** Every string of `<Sokoban>`. */
type SokobanMessages = PuzzleMessages & typeof SOKOBAN_MESSAGES & typeof SOKOBAN_OPTION_MESSAGES;
/** The ref of `<Sokoban>`. */
type SokobanHandle = PuzzleHandle<SokobanOptions, SokobanState, SokobanAction, SokobanSummary>;
type Result = GameResult<SokobanOptions, SokobanAction, SokobanSummary> & {
    readonly levelIndex: number;
};
type Intent = PuzzleIntent | 'levels' | 'next';
/** The props of `<Sokoban>`. It plays the first given of `level`, `collection` and `seed`, else the campaign. */
interface SokobanProps extends SokobanOptions, Omit<GameProps<SokobanOptions, SokobanState, SokobanAction, SokobanSummary, SokobanMessages, Intent>, 'onEnd' | 'endScreen'> {
    /** A level file (XSB, .sok or SLC) as text, bytes or a `File`, or what `parseCollection` made of it. */
    collection?: string | ArrayBuffer | ArrayBufferView | Blob | SokobanCollection | null;
    /** Plays the level generated from this text or number, such as today's date. */
    seed?: string | number;
    /** How hard the level of `seed` is. Default: `'medium'`. */
    difficulty?: SokobanDifficulty;
    /** The level to open, counted from 0, unless a save or stored progress names another. */
    defaultLevelIndex?: number;
    /** Another level opened, by the player's choice or from a save. */
    onLevelChange?(index: number): void;
    /** A level was won; `levelIndex` counts from 0. */
    onEnd?(result: Result): void;
    /** Your own content for the end screen, above its buttons. */
    endScreen?: ReactNode | ((result: Result) => ReactNode);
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

export type { SokobanHandle as S, SokobanMessages as a, SokobanProps as b };
