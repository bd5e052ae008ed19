import { encodeReplay, loadRun, snake, toReplay, verifyReplay } from '@gamelets/core';
import { addScore, loadChallenge } from '../../../lib/database';
import { fingerprintOf } from '../../../lib/fingerprint';
import { dayOf, MAX_NAME_LENGTH } from '../../../lib/rules';

const MAX_BODY_BYTES = 64_000;
/** About four hours of play. */
const LIMITS = { maxTicks: 100_000, maxActions: 50_000 };
/** A game that began before midnight may end after it. */
const GRACE_MS = 60 * 60 * 1000;

function refuse(status: number, code: string, message: string): Response {
  return Response.json({ code, message }, { status });
}

/** Counts the bytes as they come, since a request needn't say its length. */
async function readCapped({ body }: Request): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseFields(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function isName(name: unknown): name is string {
  if (typeof name !== 'string') return false;
  return name.trim() !== '' && name.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name);
}

/** Takes `{ day, name, replay }`. No score is sent: the server works it out. */
export async function POST(request: Request): Promise<Response> {
  const text = await readCapped(request);
  if (text === undefined) {
    return refuse(413, 'too-large', `A request may hold ${MAX_BODY_BYTES} bytes at most.`);
  }
  const { day, name, replay } = parseFields(text);
  if (typeof day !== 'string' || typeof replay !== 'string') {
    return refuse(400, 'malformed-request', 'Send JSON with day, name and replay as strings.');
  }
  if (!isName(name)) {
    return refuse(400, 'invalid-name', `A name is one line of 1 to ${MAX_NAME_LENGTH} characters.`);
  }
  if (day !== dayOf(Date.now()) && day !== dayOf(Date.now() - GRACE_MS)) {
    return refuse(410, 'closed', 'That challenge is not open. Reload the page for today’s.');
  }

  const { options } = await loadChallenge(day);
  const verdict = verifyReplay(snake, replay, { expect: options, ...LIMITS });
  if (!verdict.ok) return refuse(422, verdict.error.code, verdict.error.message);
  const { outcome, score } = verdict.summary;
  if (outcome === 'playing') return refuse(422, 'unfinished', 'That game has not ended.');

  const run = loadRun(snake, replay);
  const played = { ...toReplay(run), meta: undefined };
  const durationMs = verdict.ticks * run.state.tickMs;
  const entry = { name: name.trim(), score, durationMs, replay: encodeReplay(played) };
  return (await addScore(day, entry, fingerprintOf(played)))
    ? Response.json({ score }, { status: 201 })
    : refuse(409, 'duplicate', 'That very game has been posted already.');
}
