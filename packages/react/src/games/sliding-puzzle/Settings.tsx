import type { Size } from '@gamelets/core';
import type { ReactElement, ReactNode } from 'react';
import { Choice } from '../../parts/Choice';
import { command } from '../../frame/commands';
import { FileButton } from '../../parts/FileButton';
import { usePlayerState } from '../../parts/hooks';
import { ClosingButton, Panel } from '../../parts/Panel';
import { translator } from '../../player/translate';
import type { Command } from '../../input/commands';
import { hasStartScreen, needsStartScreen } from '../../player/state';
import type { SlidingPuzzleNumbers } from './Board';
import type { SlidingPuzzleFrame } from './definition';
import { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';

const SIDES = Array.from({ length: 19 }, (_, index) => [index + 2, String(index + 2)] as const);

interface SettingsProps {
  readonly frame: SlidingPuzzleFrame;
  readonly numbers: SlidingPuzzleNumbers;
  readonly solve?: Command;
  /** The pictures to choose from, which come first. */
  readonly children?: ReactNode;
  onNumbersChange(numbers: SlidingPuzzleNumbers): void;
  readonly hasPhoto: boolean;
  /** Given if the player may pick a photo. Without one, the host's picture comes back. */
  onPhoto?(photo?: File): void;
  onClose(): void;
}

export function Settings({
  frame,
  numbers,
  solve,
  children,
  onNumbersChange,
  hasPhoto,
  onPhoto,
  onClose,
}: SettingsProps): ReactElement {
  const { player } = frame;
  const t = translator(SLIDING_PUZZLE_OPTION_MESSAGES, frame.props);
  const state = usePlayerState(player, (_, latest) => latest);
  const { rows, columns } = state.run.state;
  const isReady = state.status === 'ready';
  const isShapeOpen = isReady && needsStartScreen(state);

  const side = (name: keyof Size): ReactElement => (
    <Choice
      label={t(`sliding-puzzle.${name}`)}
      value={state.run.state[name]}
      choices={SIDES}
      onChange={(count) => player.choose({ size: { rows, columns, [name]: count } })}
    />
  );
  const commands = [
    state.isSeedDrawn &&
      frame.allows('restart') && {
        intent: 'shuffle',
        label: t('sliding-puzzle.shuffle'),
        run: () => player.newGame(),
      },
    state.status === 'playing' && command(frame, 'pause', player.pause),
    !solve?.isDisabled && solve,
    hasStartScreen(state) && command(frame, 'quit', player.quit),
  ].filter((each) => !!each);

  return (
    <Panel frame={frame} title={frame.t('options')} onClose={onClose}>
      {children}
      {isShapeOpen && side('rows')}
      {isShapeOpen && side('columns')}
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
          frame={frame}
          label={t('sliding-puzzle.photo')}
          accept="image/*"
          onFile={(photo) => {
            onPhoto(photo);
            onClose();
          }}
        />
      )}
      {onPhoto && hasPhoto && (
        <ClosingButton
          frame={frame}
          command={{
            intent: 'removePhoto',
            label: t('sliding-puzzle.removePhoto'),
            run: () => onPhoto(),
          }}
          onClose={onClose}
        />
      )}
      {!isReady &&
        commands.map((each) => (
          <ClosingButton key={each.intent} frame={frame} command={each} onClose={onClose} />
        ))}
    </Panel>
  );
}
