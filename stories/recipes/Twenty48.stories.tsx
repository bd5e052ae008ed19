import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Twenty48 } from './Twenty48';
import source from './Twenty48.tsx?raw';
import rules from './twenty48-rules.ts?raw';
import board from './Twenty48Board.tsx?raw';
import solver from './twenty48-solver.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const OwnPuzzle: StoryObj = {
  name: 'Your own game: 2048',
  ...recipe({
    about:
      'Rules and a board are all that it takes. `GameFrame` adds keys, swipes, undo, saves and replays, and with a `solver`, hints.',
    files: {
      'Twenty48.tsx': source,
      'twenty48-rules.ts': rules,
      'Twenty48Board.tsx': board,
      'twenty48-solver.ts': solver,
    },
    component: Twenty48,
  }),
};
