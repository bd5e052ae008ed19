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
/** The rules of one game, as pure functions over immutable plain JSON. */
interface Game<Options, State, Action, GameSummary extends Summary = Summary> {
    /** Names the game in replays, storage and `data-game`. */
    readonly id: string;
    /** Rises with every change that could alter a replay's result. */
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
}

export type { Game as G, Outcome as O, Summary as S, Tick as T };
