import type { Replay } from '@gamelets/core';

const ENCODED = /^\s*G\d+\.[\w-]+/;

/** The replay without what a sentence or a chat app left after its link, such as `.` or `)`. */
export function replayIn(challenge: Replay | string): Replay | string {
  return (typeof challenge === 'string' && ENCODED.exec(challenge)?.[0]) || challenge;
}
