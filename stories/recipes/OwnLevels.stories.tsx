import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { OwnLevels } from './OwnLevels';
import source from './OwnLevels.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Levels: StoryObj = {
  name: 'Your own levels',
  ...recipe({
    about: '`collection` reads XSB, .sok and SLC. Edit the text, or drop a level file on the game.',
    files: { 'OwnLevels.tsx': source },
    component: OwnLevels,
  }),
};
