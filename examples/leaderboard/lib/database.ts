import { createClient, type Client } from '@libsql/client';
import type { Score } from './rules';

const LISTED_SCORES = 20;
/** How long to wait for another process's write. Without it, SQLite fails with SQLITE_BUSY. */
const BUSY_TIMEOUT_MS = 5000;
// A game's `fingerprint` is its seed, so each ticket posts once.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS secret AS SELECT hex(randomblob(32)) AS value;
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
/** Of equal scores, the earlier is ahead. */
const RANKED = `
  SELECT id, name, score, durationMs, replay, row_number() OVER (ORDER BY score DESC, id) AS rank
  FROM scores WHERE day = ?`;

let client: Client | undefined;

async function open(): Promise<Client> {
  const opened = createClient({ url: 'file:scores.db', timeout: BUSY_TIMEOUT_MS });
  await opened.executeMultiple(SCHEMA);
  return opened;
}

async function query<Row>(sql: string, ...args: (string | number)[]): Promise<Row[]> {
  client ??= await open();
  const { rows } = await client.execute({ sql, args });
  return rows.map((row) => ({ ...row }) as Row);
}

/** Drawn once, with the database, so every process has the same. */
export async function loadSecret(): Promise<string> {
  const [{ value }] = await query<{ value: string }>('SELECT value FROM secret');
  return value;
}

export function listScores(day: string): Promise<Score[]> {
  return query(`${RANKED} ORDER BY rank LIMIT ?`, day, LISTED_SCORES);
}

/** Returns the new entry, or nothing if a game with this seed is there already. */
export async function addScore(
  day: string,
  seed: string,
  { name, score, durationMs, replay }: Omit<Score, 'id' | 'rank'>,
): Promise<Score | undefined> {
  const [added] = await query<{ id: number }>(
    'INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?) RETURNING id',
    day,
    name,
    score,
    durationMs,
    replay,
    seed,
  );
  return added && (await query<Score>(`SELECT * FROM (${RANKED}) WHERE id = ?`, day, added.id))[0];
}
