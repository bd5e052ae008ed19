import type { ArgTypes, Meta, StoryContext } from '@storybook/react-vite';
import { GamePage, type Guide } from './GamePage';
import { snippet } from './snippet';

type Rows = Record<string, Partial<ArgTypes[string]>>;

function inCategory(category: string, rows: Rows): Rows {
  return Object.fromEntries(
    Object.entries(rows).map(([name, row]) => [
      name,
      { ...row, table: { ...row.table, category } },
    ]),
  );
}

/** A row whose type, spelt out with its generics, would fill the page. */
export function typed(summary: string, control: ArgTypes[string]['control'] = false): Rows[string] {
  return { control, table: { type: { summary } } };
}

/** Rows for callbacks, each logged in the Actions panel. */
export function callbacks(signatures: Record<string, string>): Rows {
  const rows = Object.entries(signatures).map(([name, parameters]) => [
    name,
    { ...typed(`(${parameters}) => void`), action: name },
  ]);
  return Object.fromEntries(rows);
}

export function between(min: number, max: number): Rows[string] {
  return { control: { type: 'number', min, max } };
}

const SHARED_ROWS: Rows = {
  seed: { control: 'text' },
  ...inCategory('Look and input', {
    theme: {},
    messages: typed('{ [key]: string }', 'object'),
    keys: typed('{ [intent]: string[] }', 'object'),
    sound: {},
    autoFocus: {},
    endScreen: typed('ReactNode | (result: GameResult) => ReactNode', 'text'),
  }),
  ...inCategory('Running', {
    autoPlay: {},
    paused: {},
    replay: typed('Replay | string'),
    controller: typed('GameController'),
  }),
  ...inCategory('Saving', {
    storageKey: {},
    storage: typed('GameStorage'),
    defaultSave: typed('Replay | string'),
  }),
  ...callbacks({
    onStart: '',
    onScoreChange: 'score: number',
    onEnd: 'result: GameResult',
    onQuit: '',
    onPausedChange: 'paused: boolean',
    onSave: 'replay: Replay',
    onError: 'error: GameError',
  }),
};

/** What the four components' pages have in common. `rows` adjusts those of the game's own props. */
export function gameMeta(
  guide: Guide,
  rows: Rows,
): Pick<Meta, 'argTypes' | 'decorators' | 'parameters'> {
  return {
    argTypes: { ...rows, ...SHARED_ROWS },
    decorators: (Story) => (
      <div className="site-game">
        <Story />
      </div>
    ),
    parameters: {
      docs: {
        page: () => <GamePage {...guide} />,
        source: {
          language: 'tsx',
          transform: (_: string, { title, args }: StoryContext) =>
            snippet(title.slice(title.indexOf('/') + 1), args),
        },
      },
    },
  };
}
