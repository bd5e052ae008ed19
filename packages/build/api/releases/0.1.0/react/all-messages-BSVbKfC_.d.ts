import { Summary, Replay, GameError } from '../core/index.js';
import { HTMLAttributes, ReactNode } from 'react';

declare const AUTO_PLAY_MESSAGES: {
    demo: string;
    takeOver: string;
};

declare const HINT_MESSAGES: {
    hintThinking: string;
    hintMove: string;
    hintSolving: string;
    hintStop: string;
    hintLost: string;
    hintUndo: string;
    hintGaveUp: string;
};

/** The strings of every game's frame. */
declare const SHELL_MESSAGES: {
    /** A language tag for the game's `lang`; empty inherits the page's. */
    lang: string;
    start: string;
    pause: string;
    resume: string;
    restart: string;
    quit: string;
    playAgain: string;
    watch: string;
    sound: string;
    fullScreen: string;
    options: string;
    move: string;
    up: string;
    down: string;
    left: string;
    right: string;
    keySpace: string;
    keyEscape: string;
    best: string;
    loading: string;
    playing: string;
    paused: string;
    won: string;
    lost: string;
    error: string;
    newBest: string;
};
type ShellMessages = typeof SHELL_MESSAGES;

/**
 * Keys for each intent. A name matches `event.code` (`'KeyW'`, a place on the keyboard) or
 * `event.key` (`'z'`, a letter wherever it is). An empty list unbinds the intent.
 */
type KeyMap<Intent extends string = string> = {
    readonly [Name in Intent]?: readonly string[];
};
declare const REAL_TIME_KEYS: {
    pause: string[];
    quit: string[];
    options: string[];
};
/** The intents of a real-time game, besides its steering. */
type RealTimeIntent = keyof typeof REAL_TIME_KEYS | 'sound' | 'fullScreen';

/** Where a mounted game stands; also the root element's `data-status`. */
type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'won' | 'lost' | 'error';
/** What `getState` and `useGameState` see. */
interface GameSnapshot<State, GameSummary extends Summary = Summary> {
    /** Where the game stands. */
    readonly status: GameStatus;
    /** The position on show. */
    readonly state: State;
    /** Its outcome, score and the game's own figures. */
    readonly summary: GameSummary;
    /** Whether `undo` would change anything. */
    readonly canUndo: boolean;
    /** Whether `redo` would change anything. */
    readonly canRedo: boolean;
}
/** How a game ended: its summary, and the replay that proves it. */
type GameResult<Options, Action, GameSummary extends Summary = Summary> = GameSummary & {
    /** Which way it ended. */
    readonly outcome: 'won' | 'lost';
    /** For `verifyReplay`, `encodeReplay` or the `replay` prop. */
    readonly replay: Replay<Options, Action>;
    /** Whether a hint was used. */
    readonly assisted: boolean;
};
/** The part of `localStorage` that a game needs. */
interface GameStorage {
    /** The stored text, or null if there is none. */
    getItem(key: string): string | null | undefined;
    /** Stores text; may throw. */
    setItem(key: string, value: string): void;
}
/** Callbacks, storage and pausing. */
interface GameSettings<Options, Action, GameSummary extends Summary = Summary> {
    /** A game began. A puzzle that mounts as `playing` begins at its first move. */
    onStart?(): void;
    /** The score changed, by play, by undo or by a new game. */
    onScoreChange?(score: number): void;
    /** A game was won or lost. */
    onEnd?(result: GameResult<Options, Action, GameSummary>): void;
    /** The player quit to the start screen. */
    onQuit?(): void;
    /** Something was refused or failed to load; `error.code` says what. */
    onError?(error: GameError): void;
    /** There is progress to keep; give it back as `defaultSave`. */
    onSave?(replay: Replay<Options, Action>): void;
    /** Controls pausing. A real-time game still pauses itself when nobody can be playing. */
    paused?: boolean;
    /** The game paused or resumed, or, if `paused` is controlled, asks to. */
    onPausedChange?(paused: boolean): void;
    /** Keeps the game in progress and best scores under this key, which games may share. */
    storageKey?: string;
    /** Where `storageKey` is kept. Default: `localStorage`. */
    storage?: GameStorage;
    /** A save from `onSave`, its JSON or its encoded string, to resume at mount. */
    defaultSave?: Replay | string | null;
}
/** The ref of every game component. */
interface GameHandle<Options, State, Action, GameSummary extends Summary = Summary> {
    /** The game's root element. */
    readonly element: HTMLElement | null;
    /** Moves focus to the game. */
    focus(): void;
    /** Begins a game, unless one is under way, and moves focus to it. */
    start(): void;
    /** Pauses the game. */
    pause(): void;
    /** Resumes the game and moves focus to it. */
    resume(): void;
    /**
     * Begins a new game, with `options` over the props, and moves focus to it. Without `options`,
     * a puzzle under way returns to its first position, as one undo step.
     */
    restart(options?: Options): void;
    /** Plays actions as one undo step. Ignored unless the status is `playing`. */
    dispatch(...actions: Action[]): void;
    /** The present snapshot. */
    getState(): GameSnapshot<State, GameSummary>;
    /** The player's present line of play. */
    getReplay(): Replay<Options, Action>;
}
/** The ref of a puzzle component. */
interface PuzzleHandle<Options, State, Action, GameSummary extends Summary = Summary> extends GameHandle<Options, State, Action, GameSummary> {
    /** Takes back one step. */
    undo(): void;
    /** Plays the step last taken back. */
    redo(): void;
    /** Has the puzzle's component show the next move. */
    hint(): void;
}
/** What `useGame` returns: a handle that can also be given to a component. */
interface GameController<Options, State, Action, GameSummary extends Summary = Summary> extends PuzzleHandle<Options, State, Action, GameSummary> {
    /** A callback ref for your own root element, so that leaving it pauses a real-time game. */
    readonly attach: (element: HTMLElement | null) => void;
    /** Returns to `ready` and calls `onQuit`. */
    quit(): void;
    /** Bookkeeping, which may change in any release. */
    readonly internal: unknown;
}

/** `auto` follows the reader's system; `classic` is the plain look of the original games. */
type GameTheme = 'auto' | 'light' | 'dark' | 'classic';
type DivAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children' | 'dangerouslySetInnerHTML' | 'onPlay' | 'onPlaying' | 'onPause' | 'onEnded'>;
/** The props that every game takes, a div's attributes among them. */
interface GameProps<Options, State, Action, GameSummary extends Summary = Summary, GameMessages = Record<string, string>, Intent extends string = string> extends GameSettings<Options, Action, GameSummary>, DivAttributes {
    /** From `useGame`, in place of the option, callback, storage and `paused` props. */
    controller?: GameController<Options, State, Action, GameSummary>;
    /** The look. Default: `'auto'`. */
    theme?: GameTheme;
    /** Replaces any of the game's strings; `{name}` slots are filled in. */
    messages?: Partial<GameMessages>;
    /** Replaces the keys of any intent. */
    keys?: KeyMap<Intent>;
    /** `true` starts with sound on and `false` removes its button. Default: off, with a button. */
    sound?: boolean;
    /** Shows this replay, its JSON or its encoded string, in place of a game. */
    replay?: Replay | string | null;
    /** Plays by itself while in view, until a player takes over. */
    autoPlay?: boolean;
    /** Takes focus at mount. */
    autoFocus?: boolean;
    /** Your own content for the end screen, above its buttons. */
    endScreen?: ReactNode | ((result: GameResult<Options, Action, GameSummary>) => ReactNode);
}

declare const PANEL_MESSAGES: {
    close: string;
};

/** The strings that the puzzles share. */
declare const PUZZLE_MESSAGES: {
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

declare const REPLAY_MESSAGES: {
    replay: string;
    replayPlay: string;
    replayPosition: string;
    replaySpeed: string;
    replayTimes: string;
    replayClose: string;
};

/** The strings that all games share. Those of parts that load on demand load with them. */
type CommonMessages = ShellMessages & typeof PANEL_MESSAGES & typeof REPLAY_MESSAGES & typeof AUTO_PLAY_MESSAGES;
/** The strings that both puzzles share. */
type PuzzleMessages = CommonMessages & typeof PUZZLE_MESSAGES & typeof HINT_MESSAGES;

export type { CommonMessages as C, GameSettings as G, PuzzleHandle as P, RealTimeIntent as R, GameController as a, GameSnapshot as b, GameHandle as c, GameProps as d, GameResult as e, GameStatus as f, GameStorage as g, GameTheme as h, PuzzleMessages as i };
