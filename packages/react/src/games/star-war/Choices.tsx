import type { StarWarState } from '@gamelets/core/star-war';
import type { ReactElement } from 'react';
import { Choice } from '../../frame/Choice';
import { usePlayerState } from '../../frame/hooks';
import { Panel } from '../../frame/Panel';
import type { StarWarFrame } from './definition';

interface ChoicesProps {
  readonly frame: StarWarFrame;
  readonly modes: readonly StarWarState['mode'][];
  onClose(): void;
}

/** The choice of mode, where the host left it open. */
export function Choices({ frame, modes, onClose }: ChoicesProps): ReactElement {
  const { player, t } = frame;
  const chosen = usePlayerState(player, (_, { run }) => run.state.mode);
  return (
    <Panel frame={frame} title={t('options')} onClose={onClose}>
      <Choice
        label={t('star-war.mode')}
        value={chosen}
        choices={modes.map((mode) => [mode, t(`star-war.${mode}`)])}
        onChange={(mode) => player.choose({ mode })}
      />
      <div data-part="text">{t(`star-war.${chosen}Help`)}</div>
    </Panel>
  );
}
