import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { BrandedPuzzle } from './BrandedPuzzle';
import source from './BrandedPuzzle.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const Branded: StoryObj = {
  name: 'A branded picture puzzle',
  ...recipe({
    about: 'Your `image`, your words and your end screen, coloured by `--gamelets-*` variables.',
    files: { 'BrandedPuzzle.tsx': source },
    component: BrandedPuzzle,
  }),
};
