import type { StoryObj } from '@storybook/react-vite';
import type { ReactNode } from 'react';
import { Code } from './Code';

interface Recipe {
  /** Backticks mark code. */
  readonly about: string;
  readonly file: string;
  readonly source: string;
  readonly demo: ReactNode;
}

/** A page that shows a recipe running, above the file that runs. */
export function recipe({ about, file, source, demo }: Recipe): StoryObj {
  const lead = about.split('`').map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
  return {
    render: (_, { name }) => (
      <main className="site-page">
        <h1 className="site-title">{name}</h1>
        <p className="site-lead">{lead}</p>
        <div className="site-demo">{demo}</div>
        <Code name={file} text={source} />
      </main>
    ),
  };
}
