import { snake, startRun } from '@gamelets/core';
import { createAutopilot } from '@gamelets/core/snake/autopilot';
import { Snake, type SnakeProps } from '@gamelets/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { badInput, example, replayOf, saving } from './examples';
import { fourWays, REAL_TIME_KEYS, type KeyTable } from './keys';
import { byDefault, gameMeta, SIZE_ROW, someOf, typed } from './meta';
import { fly } from './runs';

const keys: KeyTable<SnakeProps> = { ...fourWays('Turn'), ...REAL_TIME_KEYS };

const MODES = ['classic', 'rush', 'maze'] as const;

export default {
  title: 'Games/Snake',
  component: Snake,
  tags: ['autodocs'],
  ...gameMeta(
    Snake,
    { keys, pointer: 'On a touch screen, swipe or use the buttons under the board.' },
    {
      mode: {},
      modes: someOf(...MODES),
      size: SIZE_ROW,
      seed: byDefault('random'),
      tickMs: {},
      edges: {},
      food: {},
      sprites: typed('{ head, red, green, blue, white }', 'object'),
    },
  ),
} satisfies Meta;

type Story = StoryObj<SnakeProps>;

export const Default: Story = { args: { modes: MODES } };

export const Rush: Story = example(
  'Three apples at a time, a golden one now and then, and ever faster.',
  { mode: 'rush' },
);

export const Maze: Story = example('Every second apple drops a wall.', { mode: 'maze' });

export const Timed: Story = example('Ten points in 45 seconds. A server can prove both.', {
  size: 14,
  timeLimitMs: 45_000,
  targetScore: 10,
});

export const Walls: Story = example('A small, quick board whose edges end the game.', {
  size: 14,
  tickMs: 100,
  edges: 'walls',
  food: 'plain',
});

export const Seeded: Story = example('With one `seed`, everyone finds the same food.', {
  seed: 'spring-cup',
});

export const Sprites: Story = example(
  'Your own pictures for the head and the foods, and your own end screen.',
  { size: 12, food: 'plain', sprites: { red: 'gift.svg' }, endScreen: 'Thanks for playing!' },
);

export { Light, Dark, Classic, Chinese, Autoplay } from './examples';

export const Replay: Story = replayOf(
  fly(startRun(snake, { size: 10, seed: 'demo', edges: 'walls' }), createAutopilot(), 160),
);

export const Saving: Story = saving('gamelets-site-snake');

export const BadInput: Story = badInput({ size: 1 });
