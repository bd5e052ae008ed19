import { Summary, GameEvent, Game } from '../../core/index.js';
import { ReactElement, ReactNode, Ref } from 'react';
import { a as GameController, d as GameProps, R as RealTimeIntent, B as BlockedEvent, P as PuzzleHandle } from '../props-BOof__QV.js';
import { S as SharedMessages } from '../messages-Cdy96lfl.js';

/** One thing that a player presses, by key, pad or gamepad. */
interface GameControl<Action> {
    /** Each matches `event.code` (`'KeyW'`, a place) or `event.key` (`'z'`, a letter). */
    readonly keys?: readonly string[];
    /** Its name on the pad and among the keys. A direction has one already. */
    readonly label?: string;
    /** Played as it goes down. */
    readonly press: Action;
    /** Played as it comes up, and if it is still down at a pause, a blur or a restore. */
    readonly release?: Action;
    /** Whether a held key presses it again and again. */
    readonly repeat?: boolean;
}

declare const CUES: readonly ["step", "push", "blocked", "score", "bonus", "fire", "hit", "hurt", "won", "lost"];
/** A synthesised sound, named for what happened. */
type GameCue = (typeof CUES)[number];
/** One figure in the header. */
interface GameStat {
    readonly label: string;
    readonly value: string | number;
}
/** The pointer over the board. `x` and `y` run from 0 to 1. */
interface GamePointer {
    readonly x: number;
    readonly y: number;
    readonly isDown: boolean;
}
/** All that the frame needs to know of a game. */
interface GameDefinition<Options, State, Action, GameSummary extends Summary = Summary, Event extends GameEvent = GameEvent, Control extends string = string> {
    /** The rules. */
    readonly game: Game<Options, State, Action, GameSummary, Event>;
    /** Its name and a line of help. `verdict` words the result, with the summary's fields as slots. */
    readonly messages: {
        readonly title: string;
        readonly help?: string;
        readonly verdict?: string;
    };
    /** For keys, pad and gamepad. Those named for a direction take swipes too. */
    readonly controls: {
        readonly [Name in Control]: GameControl<NoInfer<Action>>;
    };
    /** The board's width over its height. Default: 1. */
    aspectRatio?(state: State): number;
    /** The figures in the header, ahead of the best score. Default: the score. */
    stats?(summary: GameSummary): readonly GameStat[];
    /** What a screen reader says of an event, given the state after it. */
    announce?(event: Event, state: State): string | undefined;
    /** A sound for each type of event. */
    readonly cues?: {
        readonly [Type in Event['type']]?: GameCue;
    };
    /** The actions to play as the pointer moves, goes down or comes up. It takes the place of swipes. */
    pointer?(pointer: GamePointer, state: State): readonly NoInfer<Action>[];
    /** Whether the game waits to be started. Default: true if its rules have `tickMs`. */
    readonly hasStartScreen?: boolean;
    /** Whether moves can be taken back. Default: true unless its rules have `tickMs`. */
    readonly canUndo?: boolean;
}

/** The props of `<GameCanvas>`. */
interface GameCanvasProps<Options, State, Action, GameSummary extends Summary = Summary> {
    /** The game to draw. */
    readonly controller: GameController<Options, State, Action, GameSummary>;
    /** The board's width, in the units that `draw` uses. */
    readonly width: number;
    /** Its height, in the same units. */
    readonly height: number;
    /**
     * Draws on a cleared canvas, whose fill and stroke are the theme's text colour. `previous` is the
     * state before the last tick, and `progress` runs from 0 to 1 until the next.
     */
    draw(context: CanvasRenderingContext2D, state: State, previous: State, progress: number): void;
}
/** A sharp canvas that fits its parent, and is drawn outside React whenever the game moves. */
declare function GameCanvas<O, S, A, M extends Summary>({ controller, width, height, draw, }: GameCanvasProps<O, S, A, M>): ReactElement;

/** Checks a game's definition and types it. Throws `GameError`, naming the field at fault. */
declare function defineGame<Options, State, Action, GameSummary extends Summary, Event extends GameEvent, Control extends string>(definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>): GameDefinition<Options, State, Action, GameSummary, Event, Control>;

type Intent = Exclude<RealTimeIntent, 'options'> | 'undo' | 'redo' | 'restart';
/** The props of `<GameFrame>`. */
interface GameFrameProps<Options, State, Action, GameSummary extends Summary = Summary, Event extends GameEvent = GameEvent, Control extends string = string> extends Omit<GameProps<NoInfer<Options>, NoInfer<State>, NoInfer<Action>, NoInfer<GameSummary>, SharedMessages & Record<string, string>, NoInfer<Control> | Intent, NoInfer<Event> | BlockedEvent>, 'autoPlay'> {
    /** From `defineGame`. */
    definition: GameDefinition<Options, State, Action, GameSummary, Event, Control>;
    /** The game's options. They are compared by value, and a change begins a new game. */
    options?: NoInfer<Options>;
    /** The board. It fills a box of the definition's aspect ratio. */
    children?: ReactNode | ((controller: GameController<Options, State, Action, GameSummary>) => ReactNode);
}
/** Keeps the definition's type parameters, which `forwardRef` would lose. */
type GameFrameComponent = <O, S, A, M extends Summary, E extends GameEvent, C extends string>(props: GameFrameProps<O, S, A, M, E, C> & {
    ref?: Ref<NoInfer<PuzzleHandle<O, S, A, M>>>;
}) => ReactElement;
/** The frame of the built-in games, round a game of your own. */
declare const GameFrame: GameFrameComponent;

export { GameCanvas, type GameCanvasProps, type GameDefinition, GameFrame, type GameFrameProps, defineGame };
