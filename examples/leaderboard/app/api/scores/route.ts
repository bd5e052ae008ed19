import { findStanding, listScores } from '../../../lib/database';
import { isName } from '../../../lib/names';
import { getReferee } from '../../../lib/referee';
import { MAX_NAME_LENGTH } from '../../../lib/rules';

const MAX_BODY_BYTES = 64_000;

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

export async function GET(request: Request): Promise<Response> {
  return Response.json(await listScores(new URL(request.url).searchParams.get('name')));
}

/** Takes `{ token, name, replay }`. No score is sent: the referee works it out. */
export async function POST(request: Request): Promise<Response> {
  const text = await readCapped(request);
  if (text === undefined) {
    return refuse(413, 'too-large', `A request may hold ${MAX_BODY_BYTES} bytes at most.`);
  }
  const { token, name, replay } = parseFields(text);
  if (typeof token !== 'string' || typeof replay !== 'string') {
    return refuse(400, 'malformed-request', 'Send JSON with token, name and replay as strings.');
  }
  if (!isName(name)) {
    const rule = `A name is one line of up to ${MAX_NAME_LENGTH} characters, and can’t be blank.`;
    return refuse(400, 'invalid-name', rule);
  }

  const referee = await getReferee();
  const verdict = await referee.judge(token, replay, { player: name.trim().normalize() });
  if (verdict.ok) return Response.json(await findStanding(verdict.ticketId), { status: 201 });
  const { code, message, ticketId } = verdict.error;
  // The ticket is spent, so this is a retry after a lost answer. It gets that answer again.
  if (ticketId) return Response.json(await findStanding(ticketId));
  return refuse(422, code, `${message}.`);
}
