/**
 * The four words of an SFC32 generator. It uses 32-bit integer operations only, which every
 * engine computes alike. Replays depend on each number drawn, so this file can never change.
 */
type RandomState = readonly [number, number, number, number];

export type { RandomState as R };
