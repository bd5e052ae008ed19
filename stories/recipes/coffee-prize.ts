// The server's half. It runs in the page only so that this demo needs no server: move it to yours,
// and make each of its two functions a request. docs/contests.md does that, with a real table.
import { snake, type SnakeOptions } from '@gamelets/core';
import { createReferee, type Ticket } from '@gamelets/server';
import { CAMPAIGN } from './coffee-rules';

/** Stands in for a table whose key is the ticket's id. */
const codes = new Map<string, string>();

const referee = createReferee({
  game: snake,
  options: CAMPAIGN,
  // On a server, read it from the environment.
  secret: crypto.getRandomValues(new Uint32Array(8)).join(),
  spend({ ticketId }) {
    if (codes.has(ticketId)) return false;
    codes.set(ticketId, `BEAN-${crypto.randomUUID().slice(0, 8).toUpperCase()}`);
    return true;
  },
});

export function issueTicket(): Promise<Ticket<SnakeOptions>> {
  return referee.issue();
}

/** The code that a win earned. Asking again with its ticket gives the same one. */
export async function claimCode(token: string, replay: string): Promise<string | undefined> {
  const verdict = await referee.judge(token, replay);
  const ticketId = verdict.ok ? verdict.ticketId : verdict.error.ticketId;
  return ticketId && codes.get(ticketId);
}
