import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { languageOf } from './site/languages';
import { RecipePage } from './site/recipe';

export default { title: 'Level editor', tags: ['page'] } satisfies Meta;

const CODE = `import { SokobanEditor } from '@gamelets/react/sokoban-editor';
import '@gamelets/react/styles.css';

export const Workshop = () => <SokobanEditor storageKey="my-level" share />;`;

/** The site keeps its page in the query, which a plain `share` would leave out. */
function linkTo(level: string): string {
  return `iframe.html?id=level-editor--level-editor#${level}`;
}

export const LevelEditor: StoryObj = {
  name: 'Level editor',
  render: (_, { name, globals }) => (
    <RecipePage
      name={name}
      about="Draw a Sokoban level. The editor says what is wrong with it, searches for a solution as you go, and shares it by link."
      files={{ 'Workshop.tsx': CODE }}
    >
      <SokobanEditor
        storageKey="gamelets-site-editor"
        share={linkTo}
        messages={languageOf(globals).messages}
        style={{ maxWidth: 680, marginInline: 'auto' }}
      />
    </RecipePage>
  ),
};
