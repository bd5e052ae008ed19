// Reads one input in a process of its own, so that the peak of memory is that input's alone.
import { readFileSync } from 'node:fs';
import {
  GameError,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  verifyReplay,
  type Game,
} from '@gamelets/core';
import { parseCollection } from '@gamelets/core/sokoban';

/** A replay to verify with the default limits, or a level file to read. */
export type Job =
  { readonly game: string; readonly expect: unknown } | { readonly levelsAs: 'text' | 'bytes' };

export interface Cost {
  /** The error's code, or `'ok'`. */
  readonly verdict: string;
  readonly cpuMs: number;
  readonly peakMb: number;
}

const [jobFile, inputFile] = process.argv.slice(2);
const job = JSON.parse(readFileSync(jobFile, 'utf8')) as Job;
const bytes = readFileSync(inputFile);
const text = String(bytes);

function work(): void {
  if ('levelsAs' in job) return void parseCollection(job.levelsAs === 'text' ? text : bytes);
  const games: Game<unknown, unknown, unknown>[] = [slidingPuzzle, snake, sokoban, starWar];
  const game = games.find(({ id }) => id === job.game);
  if (!game) throw new Error(`No game "${job.game}"`);
  const verdict = verifyReplay(game, text, { expect: job.expect });
  if (!verdict.ok) throw verdict.error;
}

let verdict = 'ok';
const before = process.cpuUsage();
try {
  work();
} catch (error) {
  if (!(error instanceof GameError)) throw error;
  verdict = error.code;
}
const { user, system } = process.cpuUsage(before);
const cost: Cost = {
  verdict,
  cpuMs: (user + system) / 1000,
  peakMb: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(cost));
