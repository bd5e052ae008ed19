import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { LoadingScreen } from './LoadingScreen';
import source from './LoadingScreen.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Loading: StoryObj = {
  name: 'A loading screen',
  ...recipe({
    about:
      'With `autoPlay` the game runs by itself until someone takes over. The parent may render as often as it likes: that never resets a game.',
    files: { 'LoadingScreen.tsx': source },
    component: LoadingScreen,
  }),
};
