import type { Meta, StoryObj } from '@storybook/react-vite';
import { recipe } from '../site/recipe';
import { Greengrocer } from './Greengrocer';
import source from './Greengrocer.tsx?raw';
import layout from './GrocerLayout.tsx?raw';
import dialog from './GrocerResult.tsx?raw';
import button from './GrocerButton.tsx?raw';
import styles from './grocer-styles.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

export const OwnLayout: StoryObj = {
  name: 'Your own layout',
  ...recipe({
    about:
      'One layout round Snake and Sokoban, with a brand’s own buttons, score and result dialog. It needs `@radix-ui/react-dialog` too.',
    files: {
      'Greengrocer.tsx': source,
      'GrocerLayout.tsx': layout,
      'GrocerResult.tsx': dialog,
      'GrocerButton.tsx': button,
      'grocer-styles.ts': styles,
    },
    component: Greengrocer,
  }),
};
