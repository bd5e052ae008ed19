import { createHmac, randomUUID } from 'node:crypto';
import { listScores, loadSecret } from './database';
import { dayOf, type Round } from './rules';

/**
 * A listed replay shows its seed, but the key can't be worked out from that. Without the server's
 * secret, nobody can search keys for a lucky seed either.
 */
export async function seedOf(day: string, key: string): Promise<string> {
  const digest = createHmac('sha256', await loadSecret()).update(`${day} ${key}`);
  return digest.digest('base64url').slice(0, 16);
}

/** Stores nothing: a ticket is checked by deriving its seed again. */
export async function newRound(): Promise<Round> {
  const day = dayOf(Date.now());
  const key = randomUUID();
  return { ticket: { day, key, seed: await seedOf(day, key) }, scores: await listScores(day) };
}
