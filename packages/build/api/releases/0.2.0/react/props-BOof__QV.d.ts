import { Summary, GameEvent, Replay, GameError } from '../core/index.js';
import { HTMLAttributes, ReactNode } from 'react';

/** The commands that a host can take away. */
declare const OPTIONAL_COMMANDS: readonly ["pause", "restart", "playAgain", "quit", "watch", "undo", "redo", "hint", "solve", "describe", "options", "levels", "next", "peek", "share", "sound", "fullScreen"];
/** A command that `disableCommands` can take away. */
type GameCommand = (typeof OPTIONAL_COMMANDS)[number];
/** The intents of a real-time game, besides its controls. */
type RealTimeIntent = 'pause' | 'quit' | 'options' | 'sound' | 'fullScreen';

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
    /** The best score for this setup, if there is one. */
    readonly best?: number;
}
/** A request to a puzzle that changed nothing. */
interface BlockedEvent {
    readonly type: 'blocked';
}
/** How a game ended: its summary, and the replay that proves it. */
type GameResult<Options, Action, GameSummary extends Summary = Summary> = GameSummary & {
    /** Which way it ended. */
    readonly outcome: 'won' | 'lost';
    /** For `verifyReplay`, `encodeReplay` or the `replay` prop. */
    readonly replay: Replay<Options, Action>;
    /** Whether a hint was used. */
    readonly assisted: boolean;
    /** The day of a `daily` game, as `'YYYY-MM-DD'`. */
    readonly daily?: string;
};
/** The part of `localStorage` that a game needs. */
interface GameStorage {
    /** The stored text, or null if there is none. */
    getItem(key: string): string | null | undefined;
    /** Stores text; may throw. */
    setItem(key: string, value: string): void;
}
/** A store that answers later, such as IndexedDB or your server. */
interface AsyncGameStorage {
    /** The stored text, or null if there is none. */
    getItem(key: string): PromiseLike<string | null | undefined>;
    /** Settles once the text is stored. */
    setItem(key: string, value: string): PromiseLike<unknown> | void;
}
/** Callbacks, storage and pausing. */
interface GameSettings<Options, Action, GameSummary extends Summary = Summary, Event extends GameEvent = GameEvent> {
    /** A game began. A puzzle that mounts as `playing` begins at its first move. */
    onStart?(): void;
    /** The score changed, by play, by undo or by a new game. */
    onScoreChange?(score: number): void;
    /** Something happened in play. Undo, redo, loading, replays and attract modes raise none. */
    onEvent?(event: Event): void;
    /** A game was won or lost. */
    onEnd?(result: GameResult<Options, Action, GameSummary>): void;
    /** The player quit to the start screen. */
    onQuit?(): void;
    /** Something was refused or failed to load; `error.code` says what. */
    onError?(error: GameError): void;
    /** There is progress to keep; give it back as `defaultSave`. Past 500 moves it waits for a rest. */
    onSave?(replay: Replay<Options, Action>): void;
    /** Controls pausing. A real-time game still pauses itself when nobody can be playing. */
    paused?: boolean;
    /** The game paused or resumed, or, if `paused` is controlled, asks to. */
    onPausedChange?(paused: boolean): void;
    /** Keeps the game in progress and best scores under this key, which games may share. */
    storageKey?: string;
    /** Where `storageKey` is kept. Default: `localStorage`. */
    storage?: GameStorage;
    /** In place of `storage`, a store whose methods return promises. */
    asyncStorage?: AsyncGameStorage;
    /** A save from `onSave`, its JSON or its encoded string, to resume at mount. */
    defaultSave?: Replay | string | null;
    /**
     * The same game for everyone that day: `true` for the player's own date, or a `'YYYY-MM-DD'`.
     * That text is the seed. With `storageKey` it keeps a streak.
     */
    daily?: boolean | string;
    /** A replay, its JSON or its encoded string, to play the same game against. */
    challenge?: Replay | string | null;
    /** Whether the game waits as `ready` until it is started. Give it for a puzzle's `startScreen`. */
    hasStartScreen?: boolean;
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
    /** Calls `listener` with each new snapshot, until the function that it returns is called. */
    subscribe?(listener: (snapshot: GameSnapshot<State, GameSummary>) => void): () => void;
    /** Bookkeeping, which may change in any release. */
    readonly internal: unknown;
}

/**
 * Keys for each intent. A name matches `event.code` (`'KeyW'`, a place on the keyboard) or
 * `event.key` (`'z'`, a letter wherever it is). An empty list unbinds the intent.
 */
type KeyMap<Intent extends string = string> = {
    readonly [Name in Intent]?: readonly string[];
};

declare const PARTS: readonly ["header", "footer", "pad", "keys", "overlay"];
/** A part of the frame that `hideParts` can leave out. */
type GamePart = (typeof PARTS)[number];
/** What a host's `startScreen` is given. */
interface StartScreenProps {
    /** Leaves the start screen: it continues a game that was quit, or else begins one. */
    start(): void;
    /** The best score for this setup, if there is one. */
    readonly best?: number;
}
/** `auto` follows the reader's system; `classic` is the original games' look. */
type GameTheme = 'auto' | 'light' | 'dark' | 'classic';
type DivAttributes = Omit<HTMLAttributes<HTMLDivElement>, 'onError' | 'children' | 'dangerouslySetInnerHTML' | 'onPlay' | 'onPlaying' | 'onPause' | 'onEnded'>;
/** The props that every game takes, a div's attributes among them. */
interface GameProps<Options, State, Action, GameSummary extends Summary = Summary, GameMessages = Record<string, string>, Intent extends string = string, Event extends GameEvent = GameEvent> extends Omit<GameSettings<Options, Action, GameSummary, Event>, 'hasStartScreen'>, DivAttributes {
    /** From `useGame`, in place of the option, callback, storage, `paused`, `daily` and `challenge` props. */
    controller?: GameController<Options, State, Action, GameSummary>;
    /** The look. `'inherit'` follows the page's `color-scheme`. Default: `'auto'`. */
    theme?: GameTheme | 'inherit';
    /** Replaces any of the game's strings; `{name}` slots are filled in. */
    messages?: Partial<GameMessages>;
    /** Words a message yourself, for plurals or your own library. Undefined falls back on `messages`. */
    formatMessage?(key: string, slots: Readonly<Record<string, string | number>>): string | undefined;
    /** Replaces the keys of any intent. */
    keys?: KeyMap<Intent>;
    /** `true` starts with sound on and `false` removes its button. Default: off, with a button. */
    sound?: boolean;
    /** URLs by event type, and for `won` and `lost`, in place of the built-in sounds. `false` is silence. */
    sounds?: {
        readonly [Type in Event['type'] | 'won' | 'lost']?: string | false;
    };
    /** Adds Share to the end screen. A function gives the link; `true` shares the page's. */
    share?: boolean | ((result: GameResult<Options, Action, GameSummary>) => string);
    /** Shows this replay, its JSON or its encoded string, in place of a game. */
    replay?: Replay | string | null;
    /** Plays by itself while in view, until a player takes over. */
    autoPlay?: boolean;
    /** Takes focus at mount. */
    autoFocus?: boolean;
    /** Parts that are not drawn. Keys still work, and loading and errors still show. */
    hideParts?: readonly GamePart[];
    /** Commands that lose their button and their key. The handle is unaffected. */
    disableCommands?: readonly GameCommand[];
    /** An element of yours. Focus and keys anywhere in it count as the game's. */
    focusScope?: {
        readonly current: Element | null | undefined;
    };
    /** Your own start screen, in place of the whole card. Only `start` or the handle leaves it. */
    startScreen?: ReactNode | ((props: StartScreenProps) => ReactNode);
    /** Your own content for the end screen, above its buttons. */
    endScreen?: ReactNode | ((result: GameResult<Options, Action, GameSummary>) => ReactNode);
}

export type { AsyncGameStorage as A, BlockedEvent as B, GameSettings as G, PuzzleHandle as P, RealTimeIntent as R, GameController as a, GameSnapshot as b, GameHandle as c, GameProps as d, GameResult as e, GameStatus as f, GameStorage as g, GameTheme as h };
