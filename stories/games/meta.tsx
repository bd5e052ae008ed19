import type { ArgTypes, Meta, StoryContext } from '@storybook/react-vite';
import type { ElementType } from 'react';
import { languageOf } from '../site/languages';
import { gameModule } from '../site/snippets';
import { Demo } from './Demo';
import { readFields } from './fields';
import { GamePage, type Guide } from './GamePage';
import { keepControls, PACKED_ROW } from './keep-controls';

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

/** A row whose default the prop's comment doesn't give. */
export function byDefault(summary: string): Rows[string] {
  return { table: { defaultValue: { summary } } };
}

export const SIZE_ROW = typed('number | { rows, columns }', 'object');

/** Rows for callbacks, each logged in the Actions panel. */
export function callbacks(signatures: Record<string, string>): Rows {
  const rows = Object.entries(signatures).map(([name, parameters]) => [
    name,
    { ...typed(`(${parameters}) => void`), action: name },
  ]);
  return Object.fromEntries(rows);
}

/** A row of check boxes, for a list of names. */
export function someOf(...options: string[]): Rows[string] {
  return { ...typed('string[]', 'inline-check'), options };
}

const SHARED_ROWS: Rows = {
  ...inCategory('Look and input', {
    theme: {},
    messages: typed('{ [key]: string }', 'object'),
    formatMessage: typed('(key, slots) => string | undefined'),
    keys: typed('{ [intent]: string[] }', 'object'),
    sound: {},
    sounds: typed('{ [event]: string | false }', 'object'),
    share: typed('boolean | (result: GameResult) => string', 'boolean'),
    autoFocus: {},
    children: typed('ReactNode'),
    hideParts: someOf('header', 'footer', 'pad', 'keys', 'overlay'),
    disableCommands: typed('GameCommand[]', 'object'),
    startScreen: typed('ReactNode | ({ start, best }) => ReactNode'),
    endScreen: typed('ReactNode | (result: GameResult) => ReactNode', 'text'),
  }),
  ...inCategory('Running', {
    autoPlay: {},
    paused: byDefault('not controlled'),
    daily: typed('boolean | string', 'boolean'),
    replay: typed('Replay | string', 'text'),
    challenge: typed('Replay | string', 'text'),
    focusScope: typed('RefObject<HTMLElement>'),
    controller: typed('GameController'),
  }),
  ...inCategory('Saving', {
    storageKey: {},
    storage: typed('GameStorage'),
    defaultSave: typed('Replay | string', 'text'),
  }),
  ...callbacks({
    onStart: '',
    onScoreChange: 'score: number',
    onEvent: 'event',
    onEnd: 'result: GameResult',
    onQuit: '',
    onPausedChange: 'paused: boolean',
    onSave: 'replay: Replay',
    onError: 'error: GameError',
  }),
};

/** What the four components' pages have in common. `rows` adjusts those of the game's own props. */
export function gameMeta(
  component: ElementType,
  guide: Guide,
  rows: Rows,
): Pick<Meta, 'argTypes' | 'decorators' | 'render' | 'parameters'> {
  return {
    argTypes: { ...rows, seed: { control: 'text', ...rows.seed }, ...SHARED_ROWS, ...PACKED_ROW },
    decorators: [keepControls],
    render: (args, { argTypes, globals }) => (
      <Demo component={component} {...readFields(args, argTypes)} language={languageOf(globals)} />
    ),
    parameters: {
      docs: {
        page: () => <GamePage {...guide} />,
        source: {
          language: 'tsx',
          transform: (_: string, { title, args, argTypes, globals }: StoryContext) => {
            const name = title.slice(title.indexOf('/') + 1);
            const { props } = readFields({ ...args, packed: undefined }, argTypes);
            return gameModule(name, props, languageOf(globals));
          },
        },
      },
    },
  };
}
