import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType } from 'react';
import { useGlobals } from 'storybook/preview-api';
import { tagOf, type LanguageProps } from './languages';

/** The story of a page that both follows and sets the site's language. */
export function pageOf(Page: ComponentType<LanguageProps>): StoryObj {
  return {
    render: function Story() {
      const [globals, setGlobals] = useGlobals();
      return (
        <Page language={tagOf(globals)} onLanguageChange={(language) => setGlobals({ language })} />
      );
    },
  };
}
