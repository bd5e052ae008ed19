import type { Meta, StoryObj } from '@storybook/react-vite';
import { useGlobals } from 'storybook/preview-api';
import { Home } from './site/Home';
import { languageOf } from './site/languages';

export default { title: 'Play', tags: ['page'] } satisfies Meta;

export const Play: StoryObj = {
  render: function Story() {
    const [globals, setGlobals] = useGlobals();
    return (
      <Home
        language={languageOf(globals)}
        onLanguageChange={(language) => setGlobals({ language })}
      />
    );
  },
};
