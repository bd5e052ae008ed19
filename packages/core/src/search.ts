import { givenOptions, refuseOption } from './checks';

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

const DEFAULT_TIME_MS = 5000;
const MIN_MEMORY_MB = 1;

/** The limits, with their defaults. Throws `GameError`. */
export function checkLimits(
  options: SolveOptions,
  defaultMemoryMb: number,
): Required<SolveOptions> {
  const given = givenOptions(options, ['timeLimitMs', 'memoryLimitMb']);
  const { timeLimitMs = DEFAULT_TIME_MS, memoryLimitMb = defaultMemoryMb } = given;
  if (typeof timeLimitMs !== 'number' || !(timeLimitMs >= 0)) {
    refuseOption('timeLimitMs', 'a number, 0 or more', timeLimitMs);
  }
  if (!Number.isFinite(memoryLimitMb) || memoryLimitMb < MIN_MEMORY_MB) {
    refuseOption('memoryLimitMb', `a finite number, ${MIN_MEMORY_MB} or more`, memoryLimitMb);
  }
  return { timeLimitMs, memoryLimitMb };
}

export function runToEnd<Result>(search: Search<Result>): Result {
  for (;;) {
    const slice = search.next();
    if (slice.done) return slice.value;
  }
}
