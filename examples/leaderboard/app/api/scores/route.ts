import { encodeReplay, loadRun, snake, toReplay, verifyReplay } from '@gamelets/core';
import { addScore, listScores } from '../../../lib/database';
import { isName } from '../../../lib/names';
import { dayOf, MAX_NAME_LENGTH, OPTIONS, type Receipt } from '../../../lib/rules';
import { newRound, seedOf } from '../../../lib/tickets';

const MAX_BODY_BYTES = 64_000;
/** Well over what a game of this length can hold. */
const LIMITS = { maxTicks: 1000, maxActions: 2000 };
/** A game that began before midnight may end after it. */
const GRACE_MS = 60 * 60 * 1000;

function refuse(status: number, code: string, message: string): Response {
  return Response.json({ code, message }, { status });
}

/** No game can be posted with this ticket any more, so the answer brings another. */
async function refuseTicket(status: number, code: string, message: string): Promise<Response> {
  return Response.json({ code, message, next: await newRound() }, { status });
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

/** Takes `{ day, key, name, replay }`. No score is sent: the server works it out. */
export async function POST(request: Request): Promise<Response> {
  const text = await readCapped(request);
  if (text === undefined) {
    return refuse(413, 'too-large', `A request may hold ${MAX_BODY_BYTES} bytes at most.`);
  }
  const { day, key, name, replay } = parseFields(text);
  if (typeof day !== 'string' || typeof key !== 'string' || typeof replay !== 'string') {
    return refuse(400, 'malformed-request', 'Send JSON with day, key, name and replay as strings.');
  }
  if (!isName(name)) {
    const rule = `A name is one line of up to ${MAX_NAME_LENGTH} characters, and can’t be blank.`;
    return refuse(400, 'invalid-name', rule);
  }
  if (day !== dayOf(Date.now()) && day !== dayOf(Date.now() - GRACE_MS)) {
    return refuseTicket(410, 'closed', 'That day’s list is closed. Play again for today’s.');
  }

  const seed = await seedOf(day, key);
  const verdict = verifyReplay(snake, replay, { expect: { ...OPTIONS, seed }, ...LIMITS });
  if (!verdict.ok) return refuse(422, verdict.error.code, verdict.error.message);
  const { outcome, score } = verdict.summary;
  if (outcome === 'playing') return refuse(422, 'unfinished', 'That game has not ended.');

  const entry = await addScore(day, seed, {
    name: name.trim(),
    score,
    durationMs: verdict.ticks * OPTIONS.tickMs,
    // Written afresh, so that nothing but the moves is passed on to other browsers.
    replay: encodeReplay({ ...toReplay(loadRun(snake, replay)), meta: undefined }),
  });
  if (!entry) return refuseTicket(409, 'duplicate', 'That game has been posted already.');
  const receipt: Receipt = { entry, scores: await listScores(day), next: await newRound() };
  return Response.json(receipt, { status: 201 });
}
