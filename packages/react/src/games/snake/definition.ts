import { snake } from '@gamelets/core/snake';
import type { DefinitionOf } from '../../frame/definition';
import { fourWays } from '../../input/controls';
import { anything } from '../../player/prop-checks';
import { Board } from './Board';
import { choicesOf } from './choices';
import { Legend } from './Legend';
import { SNAKE_MESSAGES } from './messages';
import { MODE_PICTURES } from './mode-pictures';
import type { SnakeTypes } from './types';

export const SNAKE: DefinitionOf<SnakeTypes> = {
  game: snake,
  messages: SNAKE_MESSAGES,
  controls: /* @__PURE__ */ fourWays((direction) => ({
    press: { type: 'turn', direction } as const,
    repeat: true,
    starts: true,
  })),
  Board,
  fillsStage: true,
  aspectRatio: ({ columns, rows }) => columns / rows,
  modes: ['classic', 'rush', 'maze'],
  modePictures: MODE_PICTURES,
  choices: choicesOf,
  features: [{ name: 'foods', props: { sprites: anything }, StartCard: Legend }],
  stats: ({ score, length }) => [
    { label: 'score', value: score },
    { label: 'length', value: length },
  ],
  // Five cells can curl round into the snake's own way.
  startsInDanger: ({ mode, edges, body }) => !!mode || edges === 'walls' || body.length >= 5,
  story: async (steps) => (await import('./story')).tellStory(steps),
  autopilot: async () => (await import('@gamelets/core/snake/autopilot')).createAutopilot(),
  announce({ type }, { score, body }, t) {
    if (type === 'eat') return t('snake.ate', { score, length: body.length });
    if (type === 'goldenAppear') return t('snake.goldenAppear');
    if (type === 'wallDrop') return t('snake.wallDrop');
  },
  cues(event) {
    if (event.type === 'eat') return event.kind === 'red' ? 'score' : 'bonus';
    if (event.type === 'wallDrop') return 'push';
  },
};
