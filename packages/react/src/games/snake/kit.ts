import type { Direction } from '@gamelets/core';
import type { SnakeAction, SnakeOptions, SnakeState, SnakeSummary } from '@gamelets/core/snake';
import { FOUR_WAYS } from '../../input/intents';
import { ARROW_KEYS, REAL_TIME_KEYS } from '../../input/keyboard';
import type { Kit } from '../../shell/kit';
import type { Host } from '../../shell/useHost';
import { SNAKE_MESSAGES } from './messages';

export type SnakeHost = Host<
  SnakeOptions,
  SnakeState,
  SnakeAction,
  SnakeSummary,
  typeof SNAKE_MESSAGES
>;

export const SNAKE_KIT: Kit<
  SnakeOptions,
  SnakeState,
  SnakeAction,
  SnakeSummary,
  typeof SNAKE_MESSAGES
> = {
  messages: SNAKE_MESSAGES,
  keys: { ...ARROW_KEYS, ...REAL_TIME_KEYS },
  steering: FOUR_WAYS,
  toActions: (direction, isDown) =>
    isDown ? [{ type: 'turn', direction: direction as Direction }] : [],
  shape: ({ columns, rows }) => [columns, rows],
  stats: (summary, t) => [
    [t('snake.score'), summary.score],
    [t('snake.length'), summary.length],
  ],
  narrate: (before, { score, body }, t) =>
    score > before.score
      ? {
          text: t('snake.ate', { score, length: body.length }),
          cue: before.food?.kind === 'red' ? 'score' : 'bonus',
        }
      : undefined,
  loadAutoPlay: () => import('./SnakeAutoPlay'),
};
