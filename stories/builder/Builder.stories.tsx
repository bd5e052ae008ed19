import type { Meta, StoryObj } from '@storybook/react-vite';
import { useCallback, useGlobals } from 'storybook/preview-api';
import { pack, unpack } from '../site/address';
import { languageOf } from '../site/languages';
import { BuilderPage } from './BuilderPage';
import { readDesign, type Design } from './design';

export default { title: 'Builder', tags: ['page'] } satisfies Meta;

export const Builder: StoryObj = {
  render: function Story() {
    // As a global, the design is in the address, and stays there while other pages are read.
    const [globals, setGlobals] = useGlobals();
    const keep = useCallback(
      (design: Design) => setGlobals({ design: pack(design) }),
      [setGlobals],
    );
    return (
      <BuilderPage
        language={languageOf(globals)}
        onLanguageChange={(language) => setGlobals({ language })}
        defaultDesign={readDesign(unpack(globals.design))}
        onDesignChange={keep}
      />
    );
  },
};
