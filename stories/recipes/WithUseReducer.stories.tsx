import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { WithUseReducer } from './WithUseReducer';
import source from './WithUseReducer.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Reducer: StoryObj = {
  name: 'Core with useReducer',
  ...recipe({
    about: 'A game’s rules are a pure reducer over plain JSON. Draw the state any way you like.',
    files: { 'WithUseReducer.tsx': source },
    component: WithUseReducer,
  }),
};
