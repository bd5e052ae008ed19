import type { Size } from '@gamelets/core';
import type { ReactElement } from 'react';
import type { Command } from '../../input/intents';
import { Choice } from '../../shell/Choice';
import { FileButton } from '../../shell/FileButton';
import { translator } from '../../shell/messages';
import { ClosingButton, Panel } from '../../shell/Panel';
import { anyHost } from '../../shell/useHost';
import { useEngineState } from '../../store/hooks';
import { hasStartScreen } from '../../store/model';
import type { SlidingPuzzleNumbers } from './Board';
import type { SlidingPuzzleHost } from './kit';
import { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';

const SIDES = Array.from({ length: 19 }, (_, index) => [index + 2, String(index + 2)] as const);

interface SettingsProps {
  readonly host: SlidingPuzzleHost;
  readonly numbers: SlidingPuzzleNumbers;
  readonly solve?: Command;
  onNumbersChange(numbers: SlidingPuzzleNumbers): void;
  /** Given if the player may pick a photo. */
  onPhoto?(photo: File): void;
  onClose(): void;
}

export default function Settings({
  host,
  numbers,
  solve,
  onNumbersChange,
  onPhoto,
  onClose,
}: SettingsProps): ReactElement {
  const { engine } = host;
  const shell = anyHost(host);
  const t = translator(SLIDING_PUZZLE_OPTION_MESSAGES, host.props.messages);
  const view = useEngineState(engine, (latest) => latest);
  const { rows, columns } = view.state;
  const isReady = view.status === 'ready';

  const side = (name: keyof Size): ReactElement => (
    <Choice
      label={t(`sliding-puzzle.${name}`)}
      value={view.state[name]}
      choices={SIDES}
      onChange={(count) => engine.choose({ size: { rows, columns, [name]: count } })}
    />
  );
  const commands = [
    view.isSeedDrawn && {
      intent: 'shuffle',
      label: t('sliding-puzzle.shuffle'),
      run: () => engine.begin(),
    },
    view.status === 'playing' && {
      intent: 'pause',
      label: host.t('pause'),
      run: engine.controller.pause,
    },
    !solve?.isDisabled && solve,
    hasStartScreen(view) && { intent: 'quit', label: host.t('quit'), run: engine.controller.quit },
  ].filter((command) => !!command);

  return (
    <Panel host={shell} title={host.t('options')} onClose={onClose}>
      {isReady && hasStartScreen(view) && side('rows')}
      {isReady && hasStartScreen(view) && side('columns')}
      <Choice<SlidingPuzzleNumbers>
        label={t('sliding-puzzle.numbers')}
        value={numbers}
        choices={[
          ['on', t('sliding-puzzle.numbersOn')],
          ['off', t('sliding-puzzle.numbersOff')],
          ['only', t('sliding-puzzle.numbersOnly')],
        ]}
        onChange={onNumbersChange}
      />
      {onPhoto && (
        <FileButton
          host={shell}
          label={t('sliding-puzzle.photo')}
          accept="image/*"
          onFile={(photo) => {
            onPhoto(photo);
            onClose();
          }}
        />
      )}
      {!isReady &&
        commands.map((command) => (
          <ClosingButton key={command.intent} host={shell} command={command} onClose={onClose} />
        ))}
    </Panel>
  );
}
