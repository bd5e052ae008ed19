import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Breakout } from './Breakout';
import source from './Breakout.tsx?raw';
import rules from './breakout-rules.ts?raw';
import drawing from './breakout-drawing.ts?raw';
import pilot from './breakout-pilot.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const OwnArcadeGame: StoryObj = {
  name: 'Your own game: Breakout',
  ...recipe({
    about:
      'A game in real time, drawn on a canvas. Its definition gives it modes, a time limit and an attract mode, and `challenge` a ghost to race.',
    files: {
      'Breakout.tsx': source,
      'breakout-rules.ts': rules,
      'breakout-drawing.ts': drawing,
      'breakout-pilot.ts': pilot,
    },
    component: Breakout,
    props: { autoPlay: true },
  }),
};
