import {
  ArgTypes,
  Controls,
  Description,
  Heading,
  Markdown,
  Primary,
  Stories,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { useEffect, type ReactElement } from 'react';
import type { KeyTable } from './keys';
import { replacePlaceholders } from './placeholders';

export interface Guide {
  readonly keys: KeyTable;
  /** How to play by mouse and touch, in Markdown. */
  readonly pointer: string;
}

const CALLBACK = /^on[A-Z]/;
const ABOUT_PROPS =
  'Every prop is optional, and a div’s attributes are passed on. ' +
  'The game above follows these controls; each story in the sidebar has them too. ' +
  'Type a number as it is, and a list or an object as JSON. An empty field leaves its prop out.';
const ABOUT_KEYS =
  'Keys reach a game only while it has focus. Enter or Space presses a screen’s main button. ' +
  'Rebind any intent with the `keys` prop: `keys={{ pause: ["x"] }}`.';

function Keys({ keys }: Pick<Guide, 'keys'>): ReactElement {
  return (
    <table className="site-keys sb-unstyled">
      <thead>
        <tr>
          <th>Action</th>
          <th>Keys</th>
          <th>Intent</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(keys).map(([intent, [action, ...bound]]) => (
          <tr key={intent}>
            <td>{action}</td>
            <td>{bound.length > 0 ? bound.map((key) => <kbd key={key}>{key}</kbd>) : 'None'}</td>
            <td>
              <code>{intent}</code>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The docs page of each of the four components. */
export function GamePage({ keys, pointer }: Guide): ReactElement {
  const { argTypes } = useOf('story', ['story']).story;
  useEffect(() => replacePlaceholders((name) => argTypes[name]?.placeholder), [argTypes]);
  return (
    <>
      <Title />
      <Description />
      <Primary />
      <Heading>Props</Heading>
      <Markdown>{ABOUT_PROPS}</Markdown>
      <Controls exclude={CALLBACK} />
      <Heading>Callbacks</Heading>
      <div className="site-callbacks">
        <ArgTypes include={CALLBACK} />
      </div>
      <Heading>Keys</Heading>
      <Markdown>{`${ABOUT_KEYS}\n\n${pointer}`}</Markdown>
      <Keys keys={keys} />
      <Stories title="Examples" includePrimary={false} />
    </>
  );
}
