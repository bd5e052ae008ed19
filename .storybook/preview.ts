import '@gamelets/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import { fieldsAsText, textAtFirst } from '../stories/games/fields.ts';
import { LANGUAGES } from '../stories/site/languages.ts';
import '../stories/site/site.css';
import { theme } from './theme.ts';

const preview: Preview = {
  globalTypes: {
    language: {
      description: 'The language of the games',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: Object.entries(LANGUAGES).map(([value, { name }]) => ({ value, title: name })),
      },
    },
  },
  initialGlobals: {
    language: 'en',
    // A scan on every render would make a running game stutter; the panel runs one on request.
    a11y: { manual: true },
  },
  argTypesEnhancers: [fieldsAsText],
  argsEnhancers: [textAtFirst],
  parameters: {
    docs: { theme },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      storySort: {
        order: ['Play', 'Builder', 'Games', ['Sokoban', 'SlidingPuzzle', 'StarWar'], 'Recipes'],
      },
    },
  },
};

export default preview;
