// To add a recipe, add three files. No list needs a new line.
//
// - stories/recipes/Name.tsx exports `Name`. It takes the site's language as a `messages` prop
//   (undefined for English) and hands it to its game. It runs on a blank page: its styles, with a
//   text colour for each background, and its pictures are inline.
// - stories/recipes/Name.stories.tsx calls `recipe`, as NotFound.stories.tsx does.
// - packages/e2e/storybook/recipes/name.spec.ts plays it to its end, and a second time.
//
// The page lists the recipe's files, under a main.tsx written from the props that the demo runs
// with. snippets.spec.ts compiles those listings against the packed packages and runs them on a
// blank page, in light and dark.
import type { StoryObj } from '@storybook/react-vite';
import type { ComponentType, ReactElement, ReactNode } from 'react';
import { Code } from './Code';
import { Install } from './Install';
import { languageOf, type Language, type Messages } from './languages';
import { importOf, jsx, messagesOf } from './snippets';

interface Listed {
  /** Backticks mark code. */
  readonly about: string;
  /** Source by file name, from `?raw` imports. */
  readonly files: Readonly<Record<string, string>>;
}

interface RecipePageProps extends Listed {
  readonly name: string;
  readonly children: ReactNode;
}

/** A page that shows a recipe running, above the files that run. */
export function RecipePage({ name, about, files, children }: RecipePageProps): ReactElement {
  const lead = about.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
  return (
    <main className="site-page">
      <h1 className="site-title">{name}</h1>
      <p className="site-lead">{lead}</p>
      <div className="site-demo">{children}</div>
      <p className="site-note">
        <Install />, then copy these files into one folder.
      </p>
      {Object.entries(files).map(([file, source]) => (
        <Code key={file} name={file} text={source} />
      ))}
    </main>
  );
}

interface Recipe<Props> extends Listed {
  /** Exported by the first of `files`, under that file's name. */
  readonly component: ComponentType<NoInfer<Props> & { messages?: Messages }>;
  /** Plain data, since it is written into main.tsx. */
  readonly props?: Props;
}

function mainOf(component: string, props: object, language: Language): string {
  return `${importOf(language.code)}import { createRoot } from 'react-dom/client';
import { ${component} } from './${component}';

const root = createRoot(document.getElementById('root')!);
${jsx('root.render(', component, { ...props, messages: messagesOf(language) }, ');')}
`;
}

/** The story of a recipe that is a React component. */
export function recipe<Props extends object = object>({
  about,
  files,
  component: Demo,
  props = {} as Props,
}: Recipe<Props>): StoryObj {
  const [component] = Object.keys(files)[0].split('.');
  return {
    render(_, { name, globals }) {
      const language = languageOf(globals);
      const main = mainOf(component, props, language);
      return (
        <RecipePage name={name} about={about} files={{ 'main.tsx': main, ...files }}>
          <Demo {...props} messages={language.messages} />
        </RecipePage>
      );
    },
  };
}
