import type { SnakeOptions } from '@gamelets/core/snake';
import type { ReactElement } from 'react';
import { Choice } from '../../shell/Choice';
import { translator } from '../../shell/messages';
import { Panel } from '../../shell/Panel';
import { anyHost } from '../../shell/useHost';
import { useEngineState } from '../../store/hooks';
import type { SnakeHost } from './kit';
import { SNAKE_OPTION_MESSAGES } from './option-messages';

type Label = keyof typeof SNAKE_OPTION_MESSAGES;
type Setting = readonly [keyof SnakeOptions, Label, readonly (readonly [unknown, Label])[]];

const SETTINGS: readonly Setting[] = [
  [
    'size',
    'snake.size',
    [
      [{ rows: 15, columns: 11 }, 'snake.small'],
      [{ rows: 30, columns: 22 }, 'snake.medium'],
      [{ rows: 45, columns: 33 }, 'snake.large'],
    ],
  ],
  [
    'tickMs',
    'snake.speed',
    [
      [190, 'snake.slow'],
      [125, 'snake.normal'],
      [80, 'snake.fast'],
    ],
  ],
  [
    'edges',
    'snake.edges',
    [
      ['wrap', 'snake.wrap'],
      ['walls', 'snake.walls'],
    ],
  ],
  [
    'food',
    'snake.food',
    [
      ['mixed', 'snake.mixed'],
      ['plain', 'snake.plain'],
    ],
  ],
];

/** The options that the host left open. */
export default function SnakeChoices({
  host,
  onClose,
}: {
  host: SnakeHost;
  onClose(): void;
}): ReactElement {
  const { engine } = host;
  const t = translator(SNAKE_OPTION_MESSAGES, host.props.messages);
  const [given, setup] = useEngineState(engine, ({ given, run }) => [given, run.setup]);
  return (
    <Panel host={anyHost(host)} title={host.t('options')} onClose={onClose}>
      {SETTINGS.filter(([option]) => !(option in given)).map(([option, label, choices]) => (
        <Choice<unknown>
          key={option}
          label={t(label)}
          value={setup[option]}
          choices={choices.map(([value, name]) => [value, t(name)])}
          onChange={(value) => engine.choose({ [option]: value })}
        />
      ))}
    </Panel>
  );
}
