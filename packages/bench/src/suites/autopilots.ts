import { snake, type SnakeOptions, type SnakeState } from '@gamelets/core/snake';
import { createAutopilot as createSnakePilot } from '@gamelets/core/snake/autopilot';
import { starWar, type StarWarOptions } from '@gamelets/core/star-war';
import { createAutopilot as createStarWarPilot } from '@gamelets/core/star-war/autopilot';
import type { Finding } from '../report';
import { median } from '../statistics';

interface Flight<State> {
  readonly end: State;
  readonly ticks: number;
  readonly thinkingMs: number;
}

const SNAKE_SEEDS = 100;
const SNAKE_MODE_SEEDS = 31;
const ARCADE_SEEDS = 10;
const MAX_TICKS = 200_000;
const TICK = { type: 'tick' } as const;

function fly<State extends { outcome: string }, Action>(
  reduce: (state: State, action: NoInfer<Action> | typeof TICK) => State,
  autopilot: (state: State) => Action[],
  start: State,
  maxTicks = MAX_TICKS,
): Flight<State> {
  let [state, ticks, thinkingMs] = [start, 0, 0];
  for (; state.outcome === 'playing' && ticks < maxTicks; ticks++) {
    const before = performance.now();
    const actions = autopilot(state);
    thinkingMs += performance.now() - before;
    state = reduce(actions.reduce(reduce, state), TICK);
  }
  return { end: state, ticks, thinkingMs };
}

function fillBoard(edges: SnakeOptions['edges']): Finding {
  const flights = Array.from({ length: SNAKE_SEEDS }, (_, seed) =>
    fly(snake.reduce, createSnakePilot(), snake.init({ edges, seed, food: 'plain' })),
  );
  const filled = flights.filter(({ end }) => end.outcome === 'won').length;
  const meanSteps = flights.reduce((total, { ticks }) => total + ticks, 0) / SNAKE_SEEDS;
  return {
    measure: `Snake, default board, plain food, ${edges}`,
    result: `${filled} of ${SNAKE_SEEDS} filled, mean ${Math.round(meanSteps)} steps`,
    target: 'all, mean ≤ 56,000',
    isMet: filled === SNAKE_SEEDS && meanSteps <= 56_000,
  };
}

function snakeMode(mode: 'rush' | 'maze'): Finding {
  const starts = Array.from({ length: SNAKE_MODE_SEEDS }, (_, seed) => snake.init({ mode, seed }));
  const score = median(
    starts.map((start) => fly(snake.reduce, createSnakePilot(), start, 2400).end.score),
  );
  const seconds = median(starts.map(secondsUntilStakes));
  return {
    measure: `Snake ${mode}, ${SNAKE_MODE_SEEDS} seeds, 2,400 steps at most`,
    result: `median score ${score}; first golden apple or wall after ${seconds.toFixed(1)} s`,
    target: 'score ≥ 15, within 10 s',
    isMet: score >= 15 && seconds <= 10,
  };
}

function secondsUntilStakes(start: SnakeState): number {
  const autopilot = createSnakePilot();
  let [state, ms] = [start, 0];
  while (state.outcome === 'playing' && !state.golden && !state.walls?.length) {
    ms += state.tickMs;
    state = snake.reduce(autopilot(state).reduce(snake.reduce, state), TICK);
  }
  return ms / 1000;
}

function largestBoard(): Finding {
  const start = snake.init({ size: 100, food: 'plain' });
  const { end, ticks, thinkingMs } = fly(snake.reduce, createSnakePilot(), start, 50_000);
  return {
    measure: `Snake, 100×100, ${ticks} steps`,
    result: `length ${end.body.length}, ${((thinkingMs / ticks) * 1000).toFixed(0)} µs a step`,
  };
}

function lastLevel(mode: StarWarOptions['mode'], seeds: number): Finding {
  const levels = Array.from(
    { length: seeds },
    (_, seed) => fly(starWar.reduce, createStarWarPilot(), starWar.init({ mode, seed })).end.level,
  );
  const [lowest, highest] = [Math.min(...levels), Math.max(...levels)];
  return {
    measure: `StarWar, ${mode} mode`,
    result: seeds === 1 ? `level ${lowest}` : `levels ${lowest} to ${highest} on ${seeds} seeds`,
    target: 'level 10',
    isMet: lowest >= 10,
  };
}

export function run(): Finding[] {
  return [
    fillBoard('walls'),
    fillBoard('wrap'),
    snakeMode('rush'),
    snakeMode('maze'),
    largestBoard(),
    // Classic mode draws no dice, so one game tells all.
    lastLevel('classic', 1),
    lastLevel('arcade', ARCADE_SEEDS),
  ];
}
