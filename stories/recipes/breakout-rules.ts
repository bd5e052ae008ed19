import { GameError, timed, type Game, type Outcome, type Summary, type Tick } from '@gamelets/core';
import { nextInteger, seedRandom, type Random } from '@gamelets/core/random';

// Whole numbers only, so that every engine plays a replay alike. Speeds are per tick of 10 ms.
export const FIELD = { width: 4800, height: 5200 };
export const PADDLE = { width: 880, height: 130, y: 4800, speed: 60 };
export const BRICK = { width: 480, height: 220, columns: 10, rows: 6, top: 660 };
export const BALL_RADIUS = 70;
const SPEED = { first: 36, most: 62, bricksPerRise: 2 };
/** The ways off the paddle, from its left end to its right, in hundredths. */
const ANGLES = [
  [-87, -50],
  [-71, -71],
  [-50, -87],
  [-21, -98],
  [21, -98],
  [50, -87],
  [71, -71],
  [87, -50],
];

export const MODES = ['classic', 'fireball', 'invader'] as const;
type Mode = (typeof MODES)[number];

const INVADER_WALL = [
  '..#....#..',
  '.########.',
  '##.####.##',
  '##########',
  '#.#....#.#',
  '...#..#...',
].join('');

export interface State {
  /** Left out in classic, so that games stored without it play as they did. */
  readonly mode?: Mode;
  readonly paddleX: number;
  readonly held: { readonly left: boolean; readonly right: boolean };
  /** Where the pointer wants the paddle, until a key takes over. */
  readonly aimX: number | null;
  /** With no speed it rests on the paddle. */
  readonly ball: {
    readonly x: number;
    readonly y: number;
    readonly dx: number;
    readonly dy: number;
  };
  /** Those left, numbered row by row. */
  readonly bricks: readonly number[];
  /** The latest brick to break, and the ticks since. */
  readonly broken: { readonly brick: number; readonly age: number } | null;
  readonly lives: number;
  readonly score: number;
  readonly outcome: Outcome;
  readonly random: Random;
}

type Options = { readonly seed?: string | number; readonly mode?: Mode };
export type Move =
  | { readonly type: 'hold'; readonly side: 'left' | 'right'; readonly isDown: boolean }
  | { readonly type: 'aim'; readonly x: number }
  | { readonly type: 'serve' };
type Event = { readonly type: 'bounce' | 'break' | 'miss' };

const BRICK_COUNT = BRICK.columns * BRICK.rows;
const RESTING_Y = PADDLE.y - BALL_RADIUS;

const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const rowOf = (brick: number): number => Math.floor(brick / BRICK.columns);

function brickAt({ bricks }: State, x: number, y: number): number | undefined {
  const row = Math.floor((y - BRICK.top) / BRICK.height);
  const column = Math.floor(x / BRICK.width);
  return bricks.find((brick) => rowOf(brick) === row && brick % BRICK.columns === column);
}

/** Sends the ball up, faster as the wall thins. */
function launch(state: State, angle: number): State {
  const rises = Math.floor((BRICK_COUNT - state.bricks.length) / SPEED.bricksPerRise);
  const speed = Math.min(SPEED.most, SPEED.first + rises);
  const [dx, dy] = ANGLES[angle].map((share) => Math.trunc((share * speed) / 100));
  return { ...state, ball: { x: state.ball.x, y: RESTING_Y, dx, dy } };
}

function movePaddle(state: State): State {
  const { paddleX, held, aimX } = state;
  const byKeys = (Number(held.right) - Number(held.left)) * PADDLE.speed;
  const step = aimX === null ? byKeys : clamp(aimX - paddleX, -3 * PADDLE.speed, 3 * PADDLE.speed);
  return {
    ...state,
    paddleX: clamp(paddleX + step, PADDLE.width / 2, FIELD.width - PADDLE.width / 2),
  };
}

/** One axis at a time, so that the ball turns on the side that it struck. Higher rows score more. */
function moveAlong(state: State, axis: 'x' | 'y'): State {
  const speed = axis === 'x' ? 'dx' : 'dy';
  const ball = { ...state.ball, [axis]: state.ball[axis] + state.ball[speed] };
  const front = { ...ball, [axis]: ball[axis] + Math.sign(ball[speed]) * BALL_RADIUS };
  const brick = brickAt(state, front.x, front.y);
  const isAtWall = front.x < 0 || front.x > FIELD.width || front.y < 0;
  if (brick === undefined && !isAtWall) return { ...state, ball };

  const turned = { ...state, ball: { ...state.ball, [speed]: -ball[speed] } };
  if (brick === undefined) return turned;
  const bricks = state.bricks.filter((each) => each !== brick);
  const score = state.score + BRICK.rows - rowOf(brick);
  return {
    ...(state.mode === 'fireball' && !isAtWall ? { ...state, ball } : turned),
    bricks,
    score,
    broken: { brick, age: 0 },
    outcome: bricks.length > 0 ? 'playing' : 'won',
  };
}

function tick(before: State): State {
  const aged = before.broken && { ...before.broken, age: before.broken.age + 1 };
  const steered = movePaddle({ ...before, broken: aged });
  const resting = { x: steered.paddleX, y: RESTING_Y, dx: 0, dy: 0 };
  if (steered.ball.dy === 0) return { ...steered, ball: resting };

  const state = moveAlong(moveAlong(steered, 'x'), 'y');
  const { ball, paddleX, lives } = state;
  const reach = PADDLE.width / 2 + BALL_RADIUS;
  const isAtPaddle = ball.dy > 0 && ball.y >= RESTING_Y && ball.y <= PADDLE.y + PADDLE.height;
  if (isAtPaddle && Math.abs(ball.x - paddleX) < reach) {
    return launch(state, Math.floor(((ball.x - paddleX + reach) * ANGLES.length) / (2 * reach)));
  }
  if (ball.y < FIELD.height + BALL_RADIUS) return state;
  return { ...state, ball: resting, lives: lives - 1, outcome: lives > 1 ? 'playing' : 'lost' };
}

function play(state: State, move: Move): State {
  switch (move.type) {
    case 'hold':
      if (state.held[move.side] === move.isDown) return state;
      return { ...state, held: { ...state.held, [move.side]: move.isDown }, aimX: null };
    case 'aim':
      return move.x === state.aimX ? state : { ...state, aimX: move.x };
    case 'serve': {
      if (state.ball.dy !== 0) return state;
      // One of the four steepest ways.
      const [way, random] = nextInteger(state.random, 4);
      return launch({ ...state, random }, way + 2);
    }
  }
}

function readMove(input: unknown): Move | undefined {
  const { type, side, isDown, x } = Object(input);
  if (type === 'serve') return { type };
  if (type === 'aim' && Number.isInteger(x) && x >= 0 && x <= FIELD.width) return { type, x };
  const isHold = type === 'hold' && (side === 'left' || side === 'right');
  return isHold && typeof isDown === 'boolean' ? { type, side, isDown } : undefined;
}

export function holding(side: 'left' | 'right'): { press: Move; release: Move } {
  return {
    press: { type: 'hold', side, isDown: true },
    release: { type: 'hold', side, isDown: false },
  };
}

/** Aims at a share of the field's width. It is rounded, since each change is an action in the replay. */
export function aimAt(share: number): Move {
  return { type: 'aim', x: Math.round(clamp(share, 0, 1) * 120) * (FIELD.width / 120) };
}

function checkMode(mode: Mode = 'classic'): { mode?: Mode } {
  if (MODES.includes(mode)) return mode === 'classic' ? {} : { mode };
  throw new GameError('invalid-option', `mode must be one of ${MODES.join(', ')}`);
}

const untimed: Game<Options, State, Move | Tick, Summary & { lives: number }, Event> = {
  id: 'breakout',
  rulesVersion: 1,
  best: 'highest',
  setup: ({ seed = 0, mode } = {}) => ({ seed: String(seed), ...checkMode(mode) }),
  init: ({ seed = 0, mode } = {}) => ({
    ...checkMode(mode),
    paddleX: FIELD.width / 2,
    held: { left: false, right: false },
    aimX: null,
    ball: { x: FIELD.width / 2, y: RESTING_Y, dx: 0, dy: 0 },
    bricks: [...Array(BRICK_COUNT).keys()].filter(
      (brick) => mode !== 'invader' || INVADER_WALL[brick] === '#',
    ),
    broken: null,
    lives: 3,
    score: 0,
    outcome: 'playing',
    random: seedRandom(seed),
  }),
  reduce(state, action) {
    if (state.outcome !== 'playing') return state;
    if (action.type === 'tick') return tick(state);
    const move = readMove(action);
    return move ? play(state, move) : state;
  },
  parseAction(input) {
    const move = readMove(input);
    if (move) return move;
    throw new GameError('invalid-action', 'An action must be a hold, an aim or a serve');
  },
  summary: ({ outcome, score, lives }) => ({ outcome, score, lives }),
  tickMs: () => 10,
  events(before, _action, after) {
    if (after.lives < before.lives) return [{ type: 'miss' }];
    if (after.score > before.score) return [{ type: 'break' }];
    const hasTurned = after.ball.dx !== before.ball.dx || after.ball.dy !== before.ball.dy;
    return hasTurned ? [{ type: 'bounce' }] : [];
  },
};

/** With the options `timeLimitMs` and `targetScore`, which a replay proves. */
export const rules = timed(untimed);
