import '@gamelets/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import { defaultsFromComments } from '../stories/games/defaults.ts';
import { fieldsAsText, textAtFirst } from '../stories/games/fields.ts';
import { LANGUAGES } from '../stories/site/languages.ts';
import '../stories/site/site.css';
import { docsRenderer } from './docs-renderer.ts';
import { theme } from './theme.ts';

const preview: Preview = {
  globalTypes: {
    language: {
      description: 'The language of the games',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES.map(({ tag, name }) => ({ value: tag, title: name })),
      },
    },
  },
  initialGlobals: {
    language: 'en',
    // The builder's, packed.
    design: '',
    // A scan on every render would make a running game stutter; the panel runs one on request.
    a11y: { manual: true },
  },
  argTypesEnhancers: [defaultsFromComments, fieldsAsText],
  argsEnhancers: [textAtFirst],
  parameters: {
    docs: { theme, renderer: docsRenderer },
    controls: { expanded: true, disableSaveFromUI: true },
    options: {
      storySort: {
        order: [
          'Play',
          'Builder',
          'Games',
          ['Sokoban', 'SlidingPuzzle', 'StarWar'],
          'Level editor',
          'Recipes',
        ],
      },
    },
  },
};

export default preview;
