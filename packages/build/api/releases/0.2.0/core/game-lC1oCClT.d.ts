/** Whether a game goes on, and if not, how it ended. */
type Outcome = 'playing' | 'won' | 'lost';
/** What every game can say about a state. */
interface Summary {
    /** Whether the game goes on. */
    readonly outcome: Outcome;
    /** The figure that records compare; `Game.best` says which way. */
    readonly score: number;
}
/** One step of the clock. Reserved: never a player's action. */
interface Tick {
    readonly type: 'tick';
}
/** Something that happened in a game, as plain JSON. */
interface GameEvent {
    /** What happened. The other fields depend on it. */
    readonly type: string;
}
/** The rules of one game, as pure functions over immutable plain JSON. */
interface Game<Options, State, Action, GameSummary extends Summary = Summary, Event extends GameEvent = GameEvent> {
    /** Names the game in replays, storage and `data-game`. */
    readonly id: string;
    /** Names these rules. A replay of any other version is refused. */
    readonly rulesVersion: number;
    /** Which end of the score is the better one. */
    readonly best: 'highest' | 'lowest';
    /** Checks options and returns them with defaults, in one spelling. Throws `GameError`. */
    setup(options?: Options): Options;
    /** The first state. Throws `GameError` for bad options. */
    init(options?: Options): State;
    /** The next state, or the same object if the action is illegal or unknown. */
    reduce(state: State, action: Action): State;
    /** Checks an untrusted player's action. Throws `GameError` for anything else, ticks too. */
    parseAction(input: unknown): Action;
    /** The outcome, the score and the game's own figures. */
    summary(state: State): GameSummary;
    /** Milliseconds until the next tick. Only real-time games have it. */
    tickMs?(state: State): number;
    /** What happened when `action` led from `before` to `after`. It is stored nowhere. */
    events?(before: State, action: Action, after: State): readonly Event[];
}

export type { Game as G, Outcome as O, Summary as S, Tick as T, GameEvent as a };
