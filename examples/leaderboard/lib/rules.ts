import type { SnakeOptions } from '@gamelets/core';

export const MAX_NAME_LENGTH = 24;

/** One day's game. Everyone gets the same options, and a replay must match them in full. */
export interface Challenge {
  readonly day: string;
  readonly options: SnakeOptions;
}

export interface Score {
  readonly id: number;
  readonly name: string;
  readonly score: number;
  readonly durationMs: number;
  readonly replay: string;
}

export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}

export function challengeOf(day: string, seed: string): Challenge {
  return { day, options: { seed, size: 16, tickMs: 140, edges: 'walls', food: 'mixed' } };
}
