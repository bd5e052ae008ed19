import { encodeReplay, play, snake, starWar, startRun, toReplay, type Game } from '@gamelets/core';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import { createAutopilot as createStarWarPilot } from '@gamelets/core/star-war/autopilot';
import { createReferee } from '@gamelets/server';
import type { Finding } from '../report';
import { median } from '../statistics';

const GAME_MS = 45_000;
const ROUNDS = 7;
const CALLS_PER_ROUND = 200;

/** By the CPU time of all threads, so that Web Crypto's counts, and other programs' doesn't. */
async function perCpuSecond(call: () => Promise<unknown>): Promise<string> {
  const rates: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const before = process.cpuUsage();
    for (let count = 0; count < CALLS_PER_ROUND; count++) await call();
    const { user, system } = process.cpuUsage(before);
    rates.push((CALLS_PER_ROUND * 1e6) / (user + system));
  }
  return `${Math.round(median(rates))} a CPU second`;
}

async function measure<O, S, A>(
  name: string,
  game: Game<O, S, A>,
  options: NoInfer<O>,
  autopilot: (state: S) => readonly NoInfer<A>[],
): Promise<Finding[]> {
  const referee = createReferee({ game, options, secret: crypto.randomUUID(), spend: () => true });
  // A ticket from a game's length ago saves the wait.
  const { now } = Date;
  Date.now = () => now() - GAME_MS;
  const ticket = await referee.issue({ seed: 1 });
  Date.now = now;

  let run = startRun(game, ticket.options);
  while (game.summary(run.state).outcome === 'playing') {
    run = play(run, ...autopilot(run.state), { type: 'tick' } as A);
  }
  const replay = encodeReplay(toReplay(run));
  const verdicts = await perCpuSecond(async () => {
    const verdict = await referee.judge(ticket.token, replay);
    if (!verdict.ok) throw verdict.error;
    if (verdict.durationMs < GAME_MS) throw new Error(`${name} ended early`);
  });
  return [
    { measure: `${name}: verdicts (${run.ticks} ticks)`, result: verdicts },
    { measure: `${name}: tickets`, result: await perCpuSecond(() => referee.issue()) },
  ];
}

export async function run(): Promise<Finding[]> {
  const timed = { timeLimitMs: GAME_MS };
  const leaderboard = { ...timed, size: 16, tickMs: 120, edges: 'walls', food: 'plain' } as const;
  const assault = { ...timed, mode: 'assault', lives: 99 } as const;
  return [
    ...(await measure('Snake', snake, leaderboard, createSnakePilot())),
    ...(await measure('StarWar assault', starWar, assault, createStarWarPilot())),
  ];
}
