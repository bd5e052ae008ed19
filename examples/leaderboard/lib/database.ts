import { createClient, type Client } from '@libsql/client';
import { challengeOf, type Challenge, type Score } from './rules';

const LISTED_SCORES = 20;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS seeds (day TEXT PRIMARY KEY, seed TEXT NOT NULL);
  CREATE TABLE IF NOT EXISTS scores (
    id INTEGER PRIMARY KEY,
    day TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    durationMs INTEGER NOT NULL,
    replay TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    UNIQUE (day, fingerprint)
  );`;

let opened: Promise<Client> | undefined;

async function open(): Promise<Client> {
  const client = createClient({ url: 'file:scores.db' });
  await client.executeMultiple(SCHEMA);
  return client;
}

async function query<Row>(sql: string, ...args: (string | number)[]): Promise<Row[]> {
  const client = await (opened ??= open());
  const { rows } = await client.execute({ sql, args });
  return rows.map((row) => ({ ...row }) as Row);
}

/** The seed is drawn when a day is first asked for, so nobody can practise tomorrow's game. */
export async function loadChallenge(day: string): Promise<Challenge> {
  await query('INSERT OR IGNORE INTO seeds VALUES (?, ?)', day, crypto.randomUUID().slice(0, 13));
  const [{ seed }] = await query<{ seed: string }>('SELECT seed FROM seeds WHERE day = ?', day);
  return challengeOf(day, seed);
}

export function listScores(day: string): Promise<Score[]> {
  return query(
    `SELECT id, name, score, durationMs, replay FROM scores
     WHERE day = ? ORDER BY score DESC, id LIMIT ?`,
    day,
    LISTED_SCORES,
  );
}

/** False if a game with this fingerprint is there already. */
export async function addScore(
  day: string,
  { name, score, durationMs, replay }: Omit<Score, 'id'>,
  fingerprint: string,
): Promise<boolean> {
  const added = await query(
    'INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id',
    day,
    name,
    score,
    durationMs,
    replay,
    fingerprint,
  );
  return added.length > 0;
}
