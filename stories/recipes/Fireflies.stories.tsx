import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Fireflies } from './Fireflies';
import source from './Fireflies.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const FifthGame: StoryObj = {
  name: 'A fifth game',
  // It has no frame, and so no messages.
  globals: { language: 'en' },
  ...recipe({
    about:
      'Write the rules as a `Game`, and `useGame` adds the clock, pausing, saves and replays. This file uses only the public API.',
    files: { 'Fireflies.tsx': source },
    component: Fireflies,
  }),
};
