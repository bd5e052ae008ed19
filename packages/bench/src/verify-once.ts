// Verifies one file in a process of its own, so that the peak of memory is that verdict's alone.
import { readFileSync } from 'node:fs';
import { slidingPuzzle, snake, sokoban, starWar, verifyReplay, type Game } from '@gamelets/core';

export interface Cost {
  /** The error's code, or `'ok'`. */
  readonly verdict: string;
  readonly cpuMs: number;
  readonly peakMb: number;
}

const [id, file] = process.argv.slice(2);
const games: Game<unknown, unknown, unknown>[] = [slidingPuzzle, snake, sokoban, starWar];
const game = games.find((candidate) => candidate.id === id);
if (!game) throw new Error(`No game "${id}"`);

const text = readFileSync(file, 'utf8');
const before = process.cpuUsage();
const verdict = verifyReplay(game, text, { expect: {} });
const { user, system } = process.cpuUsage(before);
const cost: Cost = {
  verdict: verdict.ok ? 'ok' : verdict.error.code,
  cpuMs: (user + system) / 1000,
  peakMb: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(cost));
