import {
  checkChoice,
  checkInteger,
  checkSeed,
  checkSize,
  givenOptions,
  parseDirectionAction,
} from '../../checks';
import type { Game, Outcome, Summary, Tick } from '../../game';
import { DIRECTIONS, NO_CELL, OPPOSITE, neighbour, type Direction, type Size } from '../../grid';
import { roll, seedDice, type Dice, type RandomState } from '../../random';
import {
  TIMED_OPTIONS,
  afterTimedTick,
  checkTimed,
  startTimed,
  timedSummary,
  type TimedFigures,
  type TimedOptions,
} from '../../timed';

/** How a game of Snake is set up. */
export interface SnakeOptions extends TimedOptions {
  /** 5 to 100 cells a side. Default: 30 rows of 22. */
  readonly size?: number | Size;
  /** Decides where food appears, and its kind. */
  readonly seed?: string | number;
  /** Milliseconds a step, 10 to 2,000. Default: 125. */
  readonly tickMs?: number;
  /** Whether an edge leads to the far side or ends the game. Default: `'wrap'`. */
  readonly edges?: 'wrap' | 'walls';
  /** All four kinds of food, or red alone. Default: `'mixed'`. */
  readonly food?: 'mixed' | 'plain';
}

/** Red and blue grow the snake, white shortens it, and green cuts it back to three. */
export type SnakeFoodKind = 'red' | 'green' | 'blue' | 'white';

/** A position in Snake. Cells are numbered `row * columns + column`. */
export interface SnakeState extends Size {
  /** What the edges do. */
  readonly edges: 'wrap' | 'walls';
  /** Milliseconds a step. */
  readonly tickMs: number;
  /** The snake's cells, head first. */
  readonly body: readonly number[];
  /** Where the head points. */
  readonly direction: Direction;
  /** The one piece of food; null once the board is full. */
  readonly food: { readonly cell: number; readonly kind: SnakeFoodKind } | null;
  /** Whether the snake has eaten blue food. */
  readonly isBlue: boolean;
  /** Pieces of food eaten. */
  readonly score: number;
  /** Whether the game goes on. */
  readonly outcome: Outcome;
  /** Only with a `timeLimitMs` or a `targetScore`. */
  readonly timed?: TimedFigures;
  /** Bookkeeping, which may change in any release. */
  readonly internal: {
    readonly turns: readonly Direction[];
    readonly isMixed: boolean;
    readonly random: RandomState;
  };
}

/** A turn, taken on a coming step, or that step itself. */
export type SnakeAction = { readonly type: 'turn'; readonly direction: Direction } | Tick;

/** Snake's figures. */
export interface SnakeSummary extends Summary, TimedFigures {
  /** Cells that the snake covers. */
  readonly length: number;
}

/** What a step did. `cell` is the head's, which a crash leaves where it was. */
export type SnakeEvent =
  | {
      readonly type: 'eat';
      readonly kind: SnakeFoodKind | 'golden';
      readonly points: number;
      readonly cell: number;
    }
  | { readonly type: 'crash'; readonly into: 'wall' | 'self'; readonly cell: number };

type SnakeSetup = Required<Omit<SnakeOptions, keyof TimedOptions>> &
  TimedOptions & { size: Size; seed: string };

const START_LENGTH = 3;
const MAX_QUEUED_TURNS = 2;
const GREEN_ONE_IN = 41;
const BLUE_ONE_IN = 5;
const WHITE_ONE_IN = 17;
const WHITE_ABOVE_LENGTH = 10;
const WHITE_SHRINK = 2;

function setup(options: SnakeOptions = {}): SnakeSetup {
  const given = givenOptions(options, [
    'size',
    'seed',
    'tickMs',
    'edges',
    'food',
    ...TIMED_OPTIONS,
  ]);
  const { size = { rows: 30, columns: 22 }, tickMs = 125, edges = 'wrap', food = 'mixed' } = given;
  return {
    size: checkSize(size, 5, 100),
    seed: checkSeed(given.seed),
    tickMs: checkInteger('tickMs', tickMs, 10, 2000),
    edges: checkChoice('edges', edges, ['wrap', 'walls'] as const),
    food: checkChoice('food', food, ['mixed', 'plain'] as const),
    ...checkTimed(given),
  };
}

function drawKind(dice: Dice, length: number): SnakeFoodKind {
  if (roll(dice, GREEN_ONE_IN) === 0) return 'green';
  if (roll(dice, BLUE_ONE_IN) === 0) return 'blue';
  return length > WHITE_ABOVE_LENGTH && roll(dice, WHITE_ONE_IN) === 0 ? 'white' : 'red';
}

/** Draws among the free cells themselves, so it ends however full the board is. */
function placeFood(state: SnakeState): SnakeState {
  const { body, internal } = state;
  const freeCells = state.rows * state.columns - body.length;
  if (freeCells === 0) return { ...state, food: null, outcome: 'won' };

  const random: Dice = [...internal.random];
  let cell = roll(random, freeCells);
  for (const taken of Uint16Array.from(body).sort()) if (taken <= cell) cell++;
  const kind = internal.isMixed ? drawKind(random, body.length) : 'red';
  return { ...state, food: { cell, kind }, internal: { ...internal, random } };
}

function init(options?: SnakeOptions): SnakeState {
  const { size, seed, tickMs, edges, food, ...limits } = setup(options);
  const { rows, columns } = size;
  const head = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  return placeFood({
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
  const { rows, columns, edges, tickMs, food, isBlue, score, outcome } = state;
  const { isMixed, random } = state.internal;
  const internal = { turns, isMixed, random };
  const next = {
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
  return state.timed ? { ...next, timed: state.timed } : next;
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

function lengthAfterEating(kind: SnakeFoodKind, length: number): number {
  if (kind === 'green') return START_LENGTH;
  return kind === 'white' ? length - WHITE_SHRINK : length + 1;
}

function step(state: SnakeState): SnakeState {
  const { body, food } = state;
  const queued = state.internal.turns;
  const direction = queued.length > 0 ? queued[0] : state.direction;
  const turns = queued.length > 0 ? queued.slice(1) : queued;
  const head = neighbour(state, body[0], direction, state.edges === 'wrap');

  const bitten = body.indexOf(head);
  if (head === NO_CELL || (bitten >= 0 && bitten < body.length - 1)) {
    return { ...moved(state, body, direction, turns), outcome: 'lost' };
  }

  const eaten = head === food?.cell ? food.kind : undefined;
  const cells = new Array<number>(eaten ? lengthAfterEating(eaten, body.length) : body.length);
  cells[0] = head;
  for (let index = 1; index < cells.length; index++) cells[index] = body[index - 1];
  const next = moved(state, cells, direction, turns);
  return eaten
    ? placeFood({ ...next, isBlue: state.isBlue || eaten === 'blue', score: state.score + 1 })
    : next;
}

const NO_EVENTS: readonly SnakeEvent[] = [];

function events(before: SnakeState, _: SnakeAction, after: SnakeState): readonly SnakeEvent[] {
  const cell = after.body[0];
  const points = after.score - before.score;
  if (points > 0 && before.food) return [{ type: 'eat', kind: before.food.kind, points, cell }];
  if (after.outcome === before.outcome || cell !== before.body[0]) return NO_EVENTS;
  const ahead = neighbour(after, cell, after.direction, after.edges === 'wrap');
  return [{ type: 'crash', into: after.body.includes(ahead) ? 'self' : 'wall', cell }];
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
