/**
 * The four words of an SFC32 generator. It uses 32-bit integer operations only, which every
 * engine computes alike. Replays depend on each number drawn, so this file can never change.
 */
type RandomState = readonly [number, number, number, number];

/** Options that end a real-time game early. Both are part of the setup, so a replay proves them. */
interface TimedOptions {
    /**
     * Ends the game once its ticks add up to this, 1 ms to 24 hours. It is then lost if it had a
     * `targetScore`, and otherwise won.
     */
    readonly timeLimitMs?: number;
    /** Reaching this score wins, 1 to 1,000,000. */
    readonly targetScore?: number;
}
/** Where a game stands against its time limit and its target. */
interface TimedFigures {
    /** With a `timeLimitMs`: the time to go. A summary rounds it up to whole seconds. */
    readonly timeLeftMs?: number;
    /** With a `targetScore`: that score. */
    readonly targetScore?: number;
    /** Which of the two ended the game, if either did. */
    readonly reason?: 'target' | 'time';
}

export type { RandomState as R, TimedFigures as T, TimedOptions as a };
