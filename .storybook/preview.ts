import '@gamelets/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import '../stories/site/site.css';
import { theme } from './theme.ts';

const preview: Preview = {
  // A scan on every render would make a running game stutter; the panel runs one on request.
  initialGlobals: { a11y: { manual: true } },
  parameters: {
    docs: { theme },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      storySort: { order: ['Play', 'Games', ['Sokoban', 'SlidingPuzzle', 'StarWar'], 'Recipes'] },
    },
  },
};

export default preview;
