import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Banner } from './Banner';
import source from './Banner.tsx?raw';
import words from './banner-words.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const PlayableBanner: StoryObj = {
  name: 'A playable banner',
  ...recipe({
    about: 'A picture puzzle with a countdown and a call to action, in 320×250.',
    files: { 'Banner.tsx': source, 'banner-words.ts': words },
    component: Banner,
    props: { href: './' },
  }),
};
