import type { Summary } from '@gamelets/core';
import type { ContestEntry } from '@gamelets/server';
import { createClient, type Client, type InValue } from '@libsql/client';
import { dayOf, type DayList, type Score } from './rules';

const LISTED_SCORES = 20;
/** How long to wait for another process's write. Without it, SQLite fails with SQLITE_BUSY. */
const BUSY_TIMEOUT_MS = 5000;
// A game's `fingerprint` is its ticket's id, so each ticket posts once.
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
  );
  CREATE INDEX IF NOT EXISTS scoresByTicket ON scores (fingerprint);`;
/** Each name's best game of a day. Of equal scores, the earlier is ahead. */
const RANKED = `
  SELECT id, name, score, durationMs, replay, row_number() OVER (ORDER BY score DESC, id) AS rank
  FROM (
    SELECT *, row_number() OVER (PARTITION BY name ORDER BY score DESC, id) AS place
    FROM scores WHERE day = ?
  ) WHERE place = 1`;

let client: Client | undefined;

async function open(): Promise<Client> {
  const opened = createClient({ url: 'file:scores.db', timeout: BUSY_TIMEOUT_MS });
  await opened.executeMultiple(SCHEMA);
  return opened;
}

async function query<Row>(sql: string, ...args: InValue[]): Promise<Row[]> {
  client ??= await open();
  const { rows } = await client.execute({ sql, args });
  return rows.map((row) => ({ ...row }) as Row);
}

/** Drawn once, with the database, so every process has the same. */
export async function loadSecret(): Promise<string> {
  const [{ value }] = await query<{ value: string }>('SELECT value FROM secret');
  return value;
}

/** Today's best, and `name` however low it ranks. */
export async function listScores(name: string | null = null): Promise<DayList> {
  const day = dayOf(Date.now());
  const sql = `SELECT * FROM (${RANKED}) WHERE rank <= ? OR name = ? ORDER BY rank`;
  return { day, scores: await query(sql, day, LISTED_SCORES, name) };
}

/** The referee's `spend`. One statement uses up the ticket and keeps the score, or does neither. */
export async function addScore(entry: ContestEntry<Summary>): Promise<boolean> {
  const added = await query(
    'INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING RETURNING id',
    dayOf(entry.issuedAt),
    entry.player ?? null,
    entry.summary.score,
    entry.durationMs,
    entry.replay,
    entry.ticketId,
  );
  return added.length > 0;
}

/** Where the name that a spent ticket was posted under stands, on that ticket's day. */
export async function findStanding(ticketId: string): Promise<Score> {
  const [{ day, name }] = await query<{ day: string; name: string }>(
    'SELECT day, name FROM scores WHERE fingerprint = ?',
    ticketId,
  );
  const [standing] = await query<Score>(`SELECT * FROM (${RANKED}) WHERE name = ?`, day, name);
  return standing;
}
