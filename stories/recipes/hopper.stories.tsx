import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import { languageOf } from '../site/languages';
import { RecipePage } from '../site/recipe';
import source from './hopper.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

const tagIn = (lang: string): string =>
  `<my-hopper lang="${lang}" storage-key="hopper"></my-hopper>`;

function Demo({ lang }: { readonly lang: string }): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    void import('./hopper').then(({ defineHopper }) => defineHopper());
    parent.current!.innerHTML = tagIn(lang);
  }, [lang]);
  return <div ref={parent} style={{ maxWidth: 640, marginInline: 'auto' }} />;
}

export const OwnElement: StoryObj = {
  name: 'Your own element',
  render(_, { name, globals }) {
    const { tag } = languageOf(globals);
    const main = `import { defineHopper } from './hopper';\n\ndefineHopper();\ndocument.getElementById('root')!.innerHTML =\n  '${tagIn(tag)}';\n`;
    return (
      <RecipePage
        name={name}
        about="`defineElement` makes an HTML tag of a one-button game, with no React on the page."
        files={{ 'main.ts': main, 'hopper.ts': source }}
      >
        <Demo lang={tag} />
      </RecipePage>
    );
  },
};
