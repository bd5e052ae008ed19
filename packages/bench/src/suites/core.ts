import { createRequire } from 'node:module';
import {
  encodeReplay,
  play,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  startRun,
  toReplay,
  undo,
  verifyReplay,
  type Direction,
  type Game,
  type Run,
  type SlidingPuzzleAction,
  type SlidingPuzzleState,
  type SnakeAction,
  type SnakeState,
  type StarWarAction,
  type StarWarState,
  type Summary,
} from '@gamelets/core';
import type { Finding } from '../report';

/** A game and a player that keeps it going: the actions of step number `step`. */
interface Scenario<Options = unknown, State = unknown, Action = unknown> {
  readonly name: string;
  readonly game: Game<Options, State, Action>;
  readonly options: Options;
  player(state: State, step: number): Action[];
}

type AnyRun = Run<unknown, unknown, unknown, Summary>;

const ROUNDS = 15;
const TEN_MINUTES_MS = 600_000;
/** A held key's repeat rate, which no player keeps up for ten minutes. */
const PUZZLE_MOVE_MS = 33;
const LONG_RUN_MOVES = 100_000;
const TICK = { type: 'tick' } as const;

function circle(lap: Direction[]): (state: unknown, step: number) => unknown[] {
  const moves = lap.map((direction) => [{ type: 'move', direction }]);
  return (_, step) => moves[step % moves.length];
}

/** Sweeps the wrapping board column by column, eating whatever it meets. */
function sweep({ rows }: SnakeState, step: number): SnakeAction[] {
  const phase = step % rows;
  return phase > 1 ? [TICK] : [{ type: 'turn', direction: phase ? 'up' : 'right' }, TICK];
}

/** Crosses the field to and fro with the trigger held. */
function strafe(_: StarWarState, step: number): StarWarAction[] {
  if (step % 200 !== 0) return [TICK];
  const isLeft = step % 400 === 0;
  return [
    { type: 'press', control: 'fire' },
    { type: 'release', control: isLeft ? 'right' : 'left' },
    { type: 'press', control: isLeft ? 'left' : 'right' },
    TICK,
  ];
}

/** A room of `side` squares a side, a third full of boxes, with one more to push to and fro. */
function warehouse(side: number): string {
  const row = (start: string, fill: string): string => `#${start.padEnd(side - 2, fill)}#`;
  const stored = Array.from({ length: side - 6 }, (_, y) => row('', y % 3 ? ' ' : '*'));
  const top = [row('', ' '), row('@$', ' '), row('', ' '), row('.', ' ')];
  return [row('', '#'), ...top, ...stored, row('', '#')].join('\n');
}

const pushToAndFro = circle(
  'right up right right down left up left left down'.split(' ') as Direction[],
);

/** Takes the gap to the top row, then in and out of it. */
function shuttleTiles({ tiles, columns }: SlidingPuzzleState): SlidingPuzzleAction[] {
  return [{ type: 'move', direction: tiles.indexOf(0) < columns ? 'up' : 'down' }];
}

const SNAKE: Scenario = { name: 'Snake', game: snake, options: {}, player: sweep };
const SOKOBAN: Scenario = {
  name: 'Sokoban 12×12',
  game: sokoban,
  options: { level: warehouse(12) },
  player: pushToAndFro,
};
const LARGE_SOKOBAN: Scenario = {
  ...SOKOBAN,
  name: 'Sokoban 200×200',
  options: { level: warehouse(200) },
};
const PUZZLE: Scenario = {
  name: 'Sliding puzzle 4×4',
  game: slidingPuzzle,
  options: {},
  player: shuttleTiles,
};
const LARGE_PUZZLE: Scenario = { ...PUZZLE, name: 'Sliding puzzle 20×20', options: { size: 20 } };
const STAR_WAR: Scenario = {
  name: 'StarWar classic',
  game: starWar,
  options: { lives: 99 },
  player: strafe,
};
const ARCADE: Scenario = {
  ...STAR_WAR,
  name: 'StarWar arcade',
  options: { lives: 99, mode: 'arcade' },
};
const FAST_SNAKE: Scenario = {
  ...SNAKE,
  name: 'Snake 100×100 at 10 ms, plain food',
  options: { size: 100, tickMs: 10, food: 'plain' },
};

/** Plays `steps` steps, and throws if one is idle: that would flatter every figure. */
function playSteps({ name, game, options, player }: Scenario, steps: number): AnyRun {
  let run = startRun(game, options);
  for (let step = 0; step < steps; step++) {
    const next = play(run, ...player(run.state, step));
    if (next === run) throw new Error(`${name}: step ${step} had no effect`);
    run = next;
  }
  return run;
}

function timeMs(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The best of several rounds, for the peer too: warm-up and other processes only add time. */
function bestMs(work: () => unknown): number {
  return Math.min(...Array.from({ length: ROUNDS }, () => timeMs(work)));
}

function perSecond(steps: number, ms: number): number {
  return Math.round((steps * 1000) / ms);
}

function peerStepsPerSecond(): number {
  const steps = 2000;
  // boardgame.io skips its development checks in production, which is its fastest.
  const { env } = process;
  process.env = { ...env, NODE_ENV: 'production' };
  const { Client } = createRequire(import.meta.url)(
    'boardgame.io/client',
  ) as typeof import('boardgame.io/client');
  const ms = bestMs(() => {
    const client = Client<{ count: number }>({
      game: { setup: () => ({ count: 0 }), moves: { add: ({ G }) => void G.count++ } },
      numPlayers: 1,
      debug: false,
    });
    client.start();
    for (let step = 0; step < steps; step++) client.moves.add();
    if (client.getState()?.G.count !== steps) throw new Error('boardgame.io dropped a move');
    client.stop();
  });
  process.env = env;
  return perSecond(steps, ms);
}

function measureSteps(): Finding[] {
  const steps = 20_000;
  const peer = peerStepsPerSecond();
  return [
    { measure: 'boardgame.io, counter game', result: `${peer.toLocaleString('en')} steps/s` },
    ...[SNAKE, SOKOBAN, PUZZLE].map((scenario) => {
      const speed = perSecond(
        steps,
        bestMs(() => playSteps(scenario, steps)),
      );
      return {
        measure: `${scenario.name} through play`,
        result: `${speed.toLocaleString('en')} steps/s, ${Math.round(speed / peer)}× boardgame.io`,
        target: '≥ 100×',
        isMet: speed >= 100 * peer,
      };
    }),
  ];
}

function measureVerification(scenario: Scenario): Finding {
  const { name, game, options } = scenario;
  const steps = Math.round(TEN_MINUTES_MS / (game.tickMs?.(game.init(options)) ?? PUZZLE_MOVE_MS));
  const encoded = encodeReplay(toReplay(playSteps(scenario, steps)));
  const ms = bestMs(() => {
    const verdict = verifyReplay(game, encoded, { expect: options });
    if (!verdict.ok && verdict.error.code !== 'unfinished') throw verdict.error;
  });
  return {
    measure: `Verify ten minutes of ${name} (${steps.toLocaleString('en')} steps)`,
    result: `${ms.toFixed(1)} ms`,
    target: '≤ 100 ms',
    isMet: ms <= 100,
  };
}

function heapBytes(): number {
  if (!globalThis.gc) throw new Error('Run with --expose-gc');
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

function bytesPerMove(scenario: Scenario): number {
  const before = heapBytes();
  const run = playSteps(scenario, LONG_RUN_MOVES);
  const bytes = heapBytes() - before;
  return bytes / toReplay(run).log.length;
}

function measureMemory(small: Scenario, large: Scenario): Finding {
  const [few, many] = [small, large].map(bytesPerMove);
  return {
    measure: `Memory of 100,000 moves: ${small.name}, ${large.name}`,
    result: `${Math.round(few)} and ${Math.round(many)} bytes a move`,
    target: 'within 2×',
    isMet: many <= 2 * few,
  };
}

function measureUndo(scenario: Scenario): Finding {
  let run = playSteps(scenario, LONG_RUN_MOVES);
  const times: number[] = [];
  while (run.canUndo) times.push(timeMs(() => (run = undo(run))));
  const mean = times.reduce((sum, ms) => sum + ms) / times.length;
  const slowest = times.reduce((most, ms) => Math.max(most, ms));
  return {
    measure: `Undo all 100,000 moves of ${scenario.name}`,
    result: `first ${times[0].toFixed(2)} ms, mean ${mean.toFixed(3)} ms, slowest ${slowest.toFixed(1)} ms`,
    target: 'each ≤ 100 ms',
    isMet: slowest <= 100,
  };
}

export function run(): Finding[] {
  return [
    ...measureSteps(),
    ...[SNAKE, FAST_SNAKE, STAR_WAR, ARCADE, SOKOBAN, LARGE_SOKOBAN, PUZZLE, LARGE_PUZZLE].map(
      measureVerification,
    ),
    measureMemory(SOKOBAN, LARGE_SOKOBAN),
    measureMemory(PUZZLE, LARGE_PUZZLE),
    ...[SOKOBAN, LARGE_SOKOBAN, LARGE_PUZZLE].map(measureUndo),
  ];
}
