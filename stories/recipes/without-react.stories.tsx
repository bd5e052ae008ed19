import type { Meta, StoryObj } from '@storybook/react-vite';
import { useEffect, useRef, type ReactElement } from 'react';
import { languageOf, type Language } from '../site/languages';
import { RecipePage } from '../site/recipe';
import { importOf } from '../site/snippets';
import { mountPuzzle } from './without-react';
import source from './without-react.ts?raw';

export default { title: 'Recipes', tags: ['page'] } satisfies Meta;

function Demo({ messages }: Pick<Language, 'messages'>): ReactElement {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => mountPuzzle(parent.current!, messages), [messages]);
  return <div ref={parent} />;
}

function mainOf({ code }: Language): string {
  const call = `mountPuzzle(${["document.getElementById('root')!", code?.name].filter(Boolean).join(', ')});`;
  return `${importOf(code)}import { mountPuzzle } from './without-react';\n\n${call}\n`;
}

export const WithoutReact: StoryObj = {
  name: 'Core with no React',
  render(_, { name, globals }) {
    const language = languageOf(globals);
    return (
      <RecipePage
        name={name}
        about="The rules have no dependencies. A run adds undo and a replay to any game."
        files={{ 'main.ts': mainOf(language), 'without-react.ts': source }}
      >
        <Demo messages={language.messages} />
      </RecipePage>
    );
  },
};
