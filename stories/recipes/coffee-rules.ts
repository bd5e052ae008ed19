import type { SnakeOptions } from '@gamelets/core';

/** The page and the server share these. Each ticket adds a seed. */
export const CAMPAIGN = {
  size: 15,
  tickMs: 160,
  edges: 'wrap',
  food: 'plain',
  timeLimitMs: 45_000,
  targetScore: 8,
} as const satisfies SnakeOptions;
