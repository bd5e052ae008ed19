import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { NotFound } from './NotFound';
import source from './NotFound.tsx?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const NotFoundPage: StoryObj = {
  name: 'A 404 page',
  ...recipe({
    about: 'A level is plain text, so it can spell anything. `endScreen` has the last word.',
    files: { 'NotFound.tsx': source },
    component: NotFound,
    props: { homeUrl: './' },
  }),
};
