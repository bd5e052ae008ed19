import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Breakout } from './Breakout';
import source from './Breakout.tsx?raw';
import rules from './breakout-rules.ts?raw';
import drawing from './breakout-drawing.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const OwnArcadeGame: StoryObj = {
  name: 'Your own game: Breakout',
  ...recipe({
    about: 'A game in real time, with held keys and a pointer, drawn on a `GameCanvas`.',
    files: { 'Breakout.tsx': source, 'breakout-rules.ts': rules, 'breakout-drawing.ts': drawing },
    component: Breakout,
  }),
};
