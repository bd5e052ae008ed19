import {
  snake,
  type SnakeAction,
  type SnakeEvent,
  type SnakeOptions,
  type SnakeState,
  type SnakeSummary,
} from '@gamelets/core/snake';
import type { Definition } from '../../frame/definition';
import type { Frame } from '../../frame/frame';
import { goalStats } from '../../frame/goals';
import { fourWays } from '../../input/controls';
import type { TypesOf } from '../../player/game-types';
import { SNAKE_MESSAGES } from './messages';

export type SnakeTypes = TypesOf<SnakeOptions, SnakeState, SnakeAction, SnakeSummary, SnakeEvent>;
export type SnakeFrame = Frame<SnakeTypes>;

export const SNAKE: Definition<SnakeTypes> = {
  game: snake,
  messages: SNAKE_MESSAGES,
  messagePrefix: 'snake.',
  controls: /* @__PURE__ */ fourWays((direction) => ({
    press: { type: 'turn', direction } as const,
    repeat: true,
  })),
  aspectRatio: ({ columns, rows }) => columns / rows,
  stats: ({ score, length, ...goals }, t) => [
    { label: t('snake.score'), value: score },
    { label: t('snake.length'), value: length },
    ...goalStats(goals, t),
  ],
  // Rush and maze begin a second away from a wall.
  startsInDanger: ({ mode }) => !!mode,
  reasonOf: ({ reason }) => reason,
  announce({ type }, { score, body }, t) {
    if (type === 'eat') return t('snake.ate', { score, length: body.length });
    if (type === 'goldenAppear') return t('snake.goldenAppear');
    if (type === 'wallDrop') return t('snake.wallDrop');
  },
  cueOf(event) {
    if (event.type === 'eat') return event.kind === 'red' ? 'score' : 'bonus';
    if (event.type === 'wallDrop') return 'push';
  },
};
