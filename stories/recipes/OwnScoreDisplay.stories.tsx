import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { OwnScoreDisplay } from './OwnScoreDisplay';
import source from './OwnScoreDisplay.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const ScoreDisplay: StoryObj = {
  name: 'Your own score display',
  ...recipe({
    about:
      'Hold the game with `useGame`, give it to the component as `controller`, and read it anywhere with `useGameState`.',
    files: { 'OwnScoreDisplay.tsx': source },
    component: OwnScoreDisplay,
  }),
};
