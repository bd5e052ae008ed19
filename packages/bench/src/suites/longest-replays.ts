import {
  encodeReplay,
  slidingPuzzle,
  snake,
  sokoban,
  starWar,
  startRun,
  toReplay,
  type Direction,
  type Game,
  type Replay,
  type SnakeOptions,
  type SnakeState,
  type StarWarOptions,
} from '@gamelets/core';
import { createAutopilot } from '@gamelets/core/star-war/autopilot';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { costOf, formatCost } from '../cost';
import type { Finding } from '../report';

const { maxTicks, maxActions } = UNTRUSTED_LIMITS;
const SIDE = 100;
const TICK = { type: 'tick' } as const;

/** Plays until the game ends or a limit is met. `player` gives the actions before each tick. */
function record<O, S, A>(
  game: Game<O, S, A>,
  options: O,
  player: (state: S, step: number) => A[],
): Replay {
  const log: [number, A][] = [];
  let state = game.init(options);
  let ticks = 0;
  const steps = game.tickMs ? maxTicks : maxActions;
  for (let step = 0; step < steps && game.summary(state).outcome === 'playing'; step++) {
    for (const action of player(state, step)) {
      const next = game.reduce(state, action);
      if (next !== state) log.push([ticks, action]);
      state = next;
    }
    if (game.tickMs) [state, ticks] = [game.reduce(state, TICK as A), ticks + 1];
  }
  return { ...toReplay(startRun(game, options)), log, ticks };
}

/**
 * Grows as fast as is safe: follows a helix round the wrapping board, and skips down a row
 * whenever that passes neither food nor the tail.
 */
function gorge({ body, food, extraFood = [] }: SnakeState): Direction {
  const cells = SIDE * SIDE;
  const placeOf = (cell: number): number => {
    const row = Math.floor(cell / SIDE);
    return row * SIDE + ((cell + row) % SIDE);
  };
  const head = body[0];
  const lead = (cell: number): number => (placeOf(cell) - placeOf(head) + cells) % cells;
  const skipped = lead((head + SIDE) % cells);
  const toFood = Math.min(...[food, ...extraFood].map((piece) => lead(piece?.cell ?? head)));
  const isClear = skipped <= toFood && skipped + SIDE < lead(body[body.length - 1]);
  return skipped === 1 || isClear ? 'down' : 'right';
}

function longSnake(mode: SnakeOptions['mode']): Replay {
  const options = { mode, size: SIDE, edges: 'wrap', food: 'plain' } as const;
  return record(snake, options, (state) => [{ type: 'turn', direction: gorge(state) } as const]);
}

function lapping(
  lap: string,
): (state: unknown, step: number) => { type: 'move'; direction: Direction }[] {
  const directions = lap.split(' ') as Direction[];
  return (_, step) => [{ type: 'move', direction: directions[step % directions.length] }];
}

/** The largest level, full of boxes, and a walk that pushes one of them to and fro. */
function crowdedLevel(): Replay {
  const row = (start: string, fill: string): string => `#${start.padEnd(254, fill)}#`;
  const stored = Array<string>(251).fill(row('', '*'));
  const level = [
    row('', '#'),
    ...stored,
    row('', ' '),
    row('@$.', ' '),
    row('$ .', ' '),
    row('', '#'),
  ].join('\n');
  const lap = lapping('right up right right down left up left left down');
  const start = record(sokoban, { level }, (state, step) => (step < 10 ? lap(state, step) : []));
  return { ...start, log: Array.from({ length: maxActions }, (_, step) => start.log[step % 10]) };
}

const longWar = (mode: StarWarOptions['mode']): Replay =>
  record(starWar, { mode, lives: 99 }, createAutopilot());

const REPLAYS: [name: string, record: () => Replay][] = [
  ['Snake, 100×100', () => longSnake('classic')],
  ['Snake rush, 100×100', () => longSnake('rush')],
  ['Sokoban, 256×256 with 63,756 boxes', crowdedLevel],
  [
    'Sliding puzzle, 20×20',
    () =>
      record(slidingPuzzle, { size: 20 }, (state) => [
        { type: 'move', direction: state.tiles.indexOf(0) < 20 ? 'up' : 'down' } as const,
      ]),
  ],
  ['StarWar arcade, 99 lives', () => longWar('arcade')],
  ['StarWar assault, 99 lives', () => longWar('assault')],
];

export function run(): Finding[] {
  return REPLAYS.map(([name, make]) => {
    const replay = make();
    const start = performance.now();
    const text = encodeReplay(replay);
    const encodeMs = performance.now() - start;
    const cost = costOf({ game: replay.game, expect: replay.setup }, text);
    // An unfinished game is found so only at the end of its play.
    if (!['ok', 'unfinished'].includes(cost.verdict)) throw new Error(`${name}: ${cost.verdict}`);
    return {
      measure: `${name}: ${replay.ticks} ticks, ${replay.log.length} actions, ${Math.round(text.length / 1000)} kB`,
      result: `verified in ${formatCost(cost)}; encoded in ${Math.round(encodeMs)} ms`,
    };
  });
}
