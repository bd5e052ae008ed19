/** What a solver found. `unsolvable` and `optimal` are proofs, never guesses. */
type SolveResult<Action> = {
    readonly status: 'solved';
    readonly actions: Action[];
    readonly optimal: boolean;
} | {
    readonly status: 'unsolvable';
} | {
    readonly status: 'gave-up';
};
/** Bounds on a solver's work. */
interface SolveOptions {
    /** How long to search. Default: 5,000. */
    readonly timeLimitMs?: number;
    /** The most memory to allocate. Default: 512 for Sokoban, 128 for the sliding puzzle. */
    readonly memoryLimitMb?: number;
}

export type { SolveOptions as S, SolveResult as a };
