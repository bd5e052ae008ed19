import type { ReactElement } from 'react';
import { Choice } from '../../frame/Choice';
import { usePlayerState } from '../../frame/hooks';
import { Panel } from '../../frame/Panel';
import { translator } from '../../frame/translate';
import type { SnakeFrame } from './definition';
import { openChoices, type SnakeChoice } from './open-choices';
import { SNAKE_OPTION_MESSAGES } from './option-messages';

type Label = keyof typeof SNAKE_OPTION_MESSAGES;
type Setting = readonly [SnakeChoice, Label, readonly (readonly [unknown, Label])[]];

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
export function Choices({ frame, onClose }: { frame: SnakeFrame; onClose(): void }): ReactElement {
  const { player } = frame;
  const t = translator(SNAKE_OPTION_MESSAGES, frame.props);
  const [given, setup] = usePlayerState(player, (_, { given, run }) => [given, run.setup] as const);
  const open = openChoices(given);
  return (
    <Panel frame={frame} title={frame.t('options')} onClose={onClose}>
      {SETTINGS.filter(([option]) => open.includes(option)).map(([option, label, choices]) => (
        <Choice<unknown>
          key={option}
          label={t(label)}
          value={setup[option]}
          choices={choices.map(([value, name]) => [value, t(name)])}
          onChange={(value) => player.choose({ [option]: value })}
        />
      ))}
    </Panel>
  );
}
