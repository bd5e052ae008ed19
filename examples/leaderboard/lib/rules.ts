// What the browser and the server agree on.
import type { SnakeOptions } from '@gamelets/core';

export const MAX_NAME_LENGTH = 24;

/** Every game has these options, and the seed of its ticket. */
export const OPTIONS = {
  size: 16,
  tickMs: 120,
  edges: 'walls',
  food: 'plain',
  timeLimitMs: 45_000,
} as const satisfies SnakeOptions;

/** A name's best game of a day. */
export interface Score {
  readonly id: number;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly durationMs: number;
  readonly replay: string;
}

export interface DayList {
  readonly day: string;
  readonly scores: readonly Score[];
}

export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
