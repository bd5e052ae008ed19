// The browser's side of the API.
import type { SnakeOptions } from '@gamelets/core';
import type { Ticket } from '@gamelets/server';
import type { DayList, Score } from './rules';

const TIMEOUT_MS = 10_000;

/** A finished game, as it is sent. */
export interface Submission {
  readonly token: string;
  readonly name: string;
  readonly replay: string;
}

/** Rejects with a message that is fit to show. */
async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  let problem = 'The server did not answer.';
  try {
    const response = await fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
    const answer = await response.json();
    if (response.ok) return answer;
    problem = answer.message ?? problem;
  } catch {
    // No network, a time-out and a crash's error page are all one to the player.
  }
  throw new Error(problem);
}

export function fetchTicket(): Promise<Ticket<SnakeOptions>> {
  return request('/api/tickets', { method: 'POST' });
}

export function fetchList(name: string): Promise<DayList> {
  return request(`/api/scores?${new URLSearchParams({ name })}`);
}

/** Resolves with the best game of that name. It is safe to send again. */
export function postScore(submission: Submission): Promise<Score> {
  return request('/api/scores', { method: 'POST', body: JSON.stringify(submission) });
}
