// What the browser and the server agree on.
import type { SnakeOptions } from '@gamelets/core';

export const MAX_NAME_LENGTH = 24;

/** Every game has these options, and a seed of its own. A replay must match them in full. */
export const OPTIONS = {
  size: 16,
  tickMs: 120,
  edges: 'walls',
  food: 'plain',
  timeLimitMs: 45_000,
} as const satisfies SnakeOptions;

/** The right to post one game. */
export interface Ticket {
  readonly day: string;
  /** Known only to the browser that it was issued to. The seed is derived from it. */
  readonly key: string;
  readonly seed: string;
}

export interface Score {
  readonly id: number;
  readonly rank: number;
  readonly name: string;
  readonly score: number;
  readonly durationMs: number;
  readonly replay: string;
}

/** A game to play, and the list of its day. */
export interface Round {
  readonly ticket: Ticket;
  readonly scores: readonly Score[];
}

/** The answer to a post that was accepted. */
export interface Receipt {
  readonly entry: Score;
  /** The list of the day that the game belongs to. */
  readonly scores: readonly Score[];
  /** Always of the present day. */
  readonly next: Round;
}

export function dayOf(timeMs: number): string {
  return new Date(timeMs).toISOString().slice(0, 10);
}
