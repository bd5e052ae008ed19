/** What a solver found. `unsolvable` and `optimal` are proofs, never guesses. */
export type SolveResult<Action> =
  | { readonly status: 'solved'; readonly actions: Action[]; readonly optimal: boolean }
  | { readonly status: 'unsolvable' }
  | { readonly status: 'gave-up' };

/** Bounds on a solver's work. */
export interface SolveOptions {
  /** How long to search. Default: 5,000. */
  readonly timeLimitMs?: number;
  /** The most memory to allocate. Default: 512 for Sokoban, 128 for the sliding puzzle. */
  readonly memoryLimitMb?: number;
}

/** A search that yields every few milliseconds, so that a page can run it in slices. */
export type Search<Result> = Generator<void, Result, void>;

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}
