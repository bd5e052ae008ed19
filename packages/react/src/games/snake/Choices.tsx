import type { SnakeState } from '@gamelets/core/snake';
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

const TALL_SIZES = [
  { rows: 15, columns: 11 },
  { rows: 30, columns: 22 },
  { rows: 45, columns: 33 },
];
const WIDE_SIZES = [
  { rows: 9, columns: 11 },
  { rows: 15, columns: 17 },
  { rows: 21, columns: 25 },
];

/** The middle choice is what the mode starts with, unless another mode's was chosen before it. */
function settingsOf({ mode, rows, columns, tickMs }: SnakeState): readonly Setting[] {
  const [small, medium, large] = columns > rows ? WIDE_SIZES : TALL_SIZES;
  const normal = [125, 140].includes(tickMs) ? tickMs : mode === 'rush' ? 140 : 125;
  return [
    [
      'size',
      'snake.size',
      [
        [small, 'snake.small'],
        [medium, 'snake.medium'],
        [large, 'snake.large'],
      ],
    ],
    [
      'tickMs',
      'snake.speed',
      [
        [190, 'snake.slow'],
        [normal, 'snake.normal'],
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
}

/** The options that the host left open. */
export function Choices({ frame, onClose }: { frame: SnakeFrame; onClose(): void }): ReactElement {
  const { player } = frame;
  const t = translator(SNAKE_OPTION_MESSAGES, frame.props);
  const [given, setup] = usePlayerState(player, (_, { given, run }) => [given, run.setup] as const);
  const open = openChoices(given);
  return (
    <Panel frame={frame} title={frame.t('options')} onClose={onClose}>
      {settingsOf(player.getState().run.state)
        .filter(([option]) => open.includes(option))
        .map(([option, label, choices]) => (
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
