import { GameError, type Game } from '@gamelets/core';
import { nextInteger, seedRandom, type Random } from '@gamelets/core/random';
import { defineElement } from '@gamelets/elements/define';

const [WIDTH, HEIGHT, GROUND, HOPPER_X, SIDE] = [600, 340, 280, 100, 36];
const JUMP_SPEED = 19;

interface State {
  readonly height: number;
  readonly speed: number;
  readonly rockX: number;
  readonly score: number;
  readonly random: Random;
}

const hasHit = ({ height, rockX }: State): boolean =>
  Math.abs(rockX - HOPPER_X) < SIDE - 6 && height < SIDE - 6;

function tick(state: State): State {
  const height = Math.max(0, state.height + state.speed);
  const rockX = state.rockX - Math.min(7 + state.score, 22);
  const moved = { ...state, height, speed: height > 0 ? state.speed - 1 : 0, rockX };
  if (rockX > -SIDE) return moved;
  const [gap, random] = nextInteger(state.random, 300);
  return { ...moved, rockX: WIDTH + SIDE + gap, score: state.score + 1, random };
}

const rules: Game<{ seed?: string }, State, { type: 'hop' | 'tick' }> = {
  id: 'hopper',
  rulesVersion: 1,
  best: 'highest',
  tickMs: () => 20,
  setup: ({ seed = '' } = {}) => ({ seed: String(seed) }),
  init: ({ seed = '' } = {}) => ({
    height: 0,
    speed: 0,
    rockX: WIDTH - SIDE,
    score: 0,
    random: seedRandom(seed),
  }),
  reduce(state, { type }) {
    if (hasHit(state)) return state;
    if (type === 'tick') return tick(state);
    return state.height === 0 && state.speed === 0 ? { ...state, speed: JUMP_SPEED } : state;
  },
  parseAction(input) {
    if (Object(input).type === 'hop') return { type: 'hop' };
    throw new GameError('invalid-action', 'The only action is hop');
  },
  summary: (state) => ({ score: state.score, outcome: hasHit(state) ? 'lost' : 'playing' }),
};

export function defineHopper(): void {
  defineElement('my-hopper', {
    game: rules,
    messages: { title: 'Hopper', help: 'Tap, or press Space, to hop over the rocks.' },
    controls: { hop: { keys: ['Space', 'ArrowUp'], label: 'Hop', press: { type: 'hop' } } },
    canvas: {
      width: WIDTH,
      height: HEIGHT,
      draw(context, { height, rockX }) {
        context.fillRect(0, GROUND, WIDTH, 3);
        context.fill(new Path2D(`M${rockX - SIDE / 2} ${GROUND}l10-${SIDE} 16 6 10 30z`));
        context.fillStyle = '#e8622c';
        context.beginPath();
        context.arc(HOPPER_X, GROUND - SIDE / 2 - height, SIDE / 2, 0, 2 * Math.PI);
        context.fill();
      },
    },
  });
}
