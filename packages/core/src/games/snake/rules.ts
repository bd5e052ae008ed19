import {
  checkChoice,
  checkInteger,
  checkSeed,
  checkSize,
  givenOptions,
  parseDirectionAction,
} from '../../checks';
import type { Game } from '../../game';
import { DIRECTIONS, NO_CELL, OPPOSITE, neighbour, type Direction, type Size } from '../../grid';
import { seedDice } from '../../random';
import {
  TIMED_OPTIONS,
  afterTimedTick,
  checkTimed,
  startTimed,
  timedSummary,
  type TimedOptions,
} from '../../timed';
import type { Writable } from '../../writable';
import { events } from './events';
import { foodAt, lengthAfterEating, restock } from './food';
import { dropWall } from './maze';
import { GOLDEN_POINTS, advanceRush } from './rush';
import type { SnakeAction, SnakeEvent, SnakeOptions, SnakeState, SnakeSummary } from './state';

type SnakeSetup = Required<Pick<SnakeOptions, 'tickMs' | 'edges' | 'food'>> &
  Pick<SnakeState, 'mode'> &
  TimedOptions & { size: Size; seed: string };

const MAX_QUEUED_TURNS = 2;

const DEFAULTS = {
  classic: { size: { rows: 30, columns: 22 }, tickMs: 125, edges: 'wrap', food: 'mixed' },
  rush: { size: { rows: 15, columns: 17 }, tickMs: 140, edges: 'walls', food: 'plain' },
  maze: { size: { rows: 15, columns: 17 }, tickMs: 125, edges: 'walls', food: 'plain' },
} as const;

function setup(options: SnakeOptions = {}): SnakeSetup {
  const given = givenOptions(options, [
    'mode',
    'size',
    'seed',
    'tickMs',
    'edges',
    'food',
    ...TIMED_OPTIONS,
  ]);
  const mode = checkChoice('mode', given.mode ?? 'classic', ['classic', 'rush', 'maze'] as const);
  const { size, seed, tickMs, edges, food } = { ...DEFAULTS[mode], ...given };
  return {
    size: checkSize(size, 5, 100),
    seed: checkSeed(seed),
    tickMs: checkInteger('tickMs', tickMs, 10, 2000),
    edges: checkChoice('edges', edges, ['wrap', 'walls'] as const),
    food: checkChoice('food', food, ['mixed', 'plain'] as const),
    ...(mode !== 'classic' && { mode }),
    ...checkTimed(given),
  };
}

function init(options?: SnakeOptions): SnakeState {
  const { mode, size, seed, tickMs, edges, food, ...limits } = setup(options);
  const { rows, columns } = size;
  const head = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  return restock({
    rows,
    columns,
    edges,
    tickMs,
    body: [head, head + columns, head + 2 * columns],
    direction: 'up',
    food: null,
    isBlue: false,
    score: 0,
    outcome: 'playing',
    ...(mode === 'rush' && { mode, extraFood: [], golden: null }),
    ...(mode === 'maze' && { mode, walls: [] }),
    ...startTimed(limits),
    internal: { turns: [], isMixed: food === 'mixed', random: seedDice(seed) },
  });
}

/** Each field is named, since a spread would make a step several times slower. */
function moved(
  state: SnakeState,
  body: readonly number[],
  direction: Direction,
  turns: readonly Direction[],
): SnakeState {
  const { rows, columns, edges, tickMs, food, isBlue, score, outcome, mode, timed } = state;
  const { isMixed, random, apples } = state.internal;
  const internal = apples ? { turns, isMixed, random, apples } : { turns, isMixed, random };
  const next: Writable<SnakeState> = {
    rows,
    columns,
    edges,
    tickMs,
    body,
    direction,
    food,
    isBlue,
    score,
    outcome,
    internal,
  };
  if (mode) next.mode = mode;
  if (mode === 'rush') {
    next.extraFood = state.extraFood;
    next.golden = state.golden;
  }
  if (mode === 'maze') next.walls = state.walls;
  if (timed) next.timed = timed;
  return next;
}

function queueTurn(state: SnakeState, direction: Direction): SnakeState {
  const { turns } = state.internal;
  const heading = turns.at(-1) ?? state.direction;
  const isTurn =
    DIRECTIONS.includes(direction) && direction !== heading && direction !== OPPOSITE[heading];
  return isTurn && turns.length < MAX_QUEUED_TURNS
    ? moved(state, state.body, state.direction, [...turns, direction])
    : state;
}

function isFatal({ body, walls }: SnakeState, cell: number): boolean {
  const bitten = body.indexOf(cell);
  return cell === NO_CELL || (bitten >= 0 && bitten < body.length - 1) || !!walls?.includes(cell);
}

function step(state: SnakeState): SnakeState {
  const { body, mode } = state;
  const queued = state.internal.turns;
  const direction = queued.length > 0 ? queued[0] : state.direction;
  const turns = queued.length > 0 ? queued.slice(1) : queued;
  const head = neighbour(state, body[0], direction, state.edges === 'wrap');
  if (isFatal(state, head)) return { ...moved(state, body, direction, turns), outcome: 'lost' };

  const eaten = foodAt(state, head);
  const cells = new Array<number>(eaten ? lengthAfterEating(eaten, body.length) : body.length);
  cells[0] = head;
  for (let index = 1; index < cells.length; index++) cells[index] = body[index - 1];
  let next = moved(state, cells, direction, turns);
  if (eaten) {
    const score = state.score + (eaten === 'golden' ? GOLDEN_POINTS : 1);
    next = { ...next, isBlue: state.isBlue || eaten === 'blue', score };
  }

  if (mode === 'rush') return advanceRush(next, eaten);
  if (!eaten) return next;
  return mode === 'maze' ? dropWall(restock(next)) : restock(next);
}

/** The rules of Snake. */
export const snake: Game<SnakeOptions, SnakeState, SnakeAction, SnakeSummary, SnakeEvent> = {
  id: 'snake',
  rulesVersion: 1,
  best: 'highest',
  setup,
  init,
  reduce(state, action) {
    if (state.outcome !== 'playing') return state;
    if (action?.type === 'tick') return afterTimedTick(step(state), state.tickMs);
    return action?.type === 'turn' ? queueTurn(state, action.direction) : state;
  },
  parseAction: (input) => parseDirectionAction('turn', input),
  summary: (state) =>
    timedSummary({ outcome: state.outcome, score: state.score, length: state.body.length }, state),
  tickMs: (state) => state.tickMs,
  events,
};
