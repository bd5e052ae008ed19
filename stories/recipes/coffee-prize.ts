import { snake, verifyReplay, type Replay, type SnakeOptions } from '@gamelets/core';

/** The page and the server share these. Hand each visitor a seed of their own. */
export const CAMPAIGN = {
  size: 15,
  tickMs: 160,
  edges: 'wrap',
  food: 'plain',
  timeLimitMs: 45_000,
  targetScore: 8,
} as const satisfies SnakeOptions;

/** Move this to your server, and take the code from your own list, once for each ticket. */
export function claimCode(ticket: string, replay: Replay): string | undefined {
  const verdict = verifyReplay(snake, replay, { expect: { ...CAMPAIGN, seed: ticket } });
  const hasWon = verdict.ok && verdict.summary.reason === 'target';
  return hasWon ? `BEAN-${ticket.toUpperCase()}` : undefined;
}
