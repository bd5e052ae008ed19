import type { ReactElement } from 'react';
import { Choice } from '../../frame/Choice';
import { usePlayerState } from '../../frame/hooks';
import { Panel } from '../../frame/Panel';
import { translator } from '../../frame/translate';
import type { StarWarFrame } from './definition';
import { STAR_WAR_OPTION_MESSAGES } from './option-messages';

const MODES = ['classic', 'arcade'] as const;

/** The choice of mode, where the host left it open. */
export function Choices({
  frame,
  onClose,
}: {
  frame: StarWarFrame;
  onClose(): void;
}): ReactElement {
  const { player } = frame;
  const t = translator(STAR_WAR_OPTION_MESSAGES, frame.props);
  const chosen = usePlayerState(player, (_, { run }) => run.state.mode);
  return (
    <Panel frame={frame} title={frame.t('options')} onClose={onClose}>
      <Choice
        label={t('star-war.mode')}
        value={chosen}
        choices={MODES.map((mode) => [mode, t(`star-war.${mode}`)])}
        onChange={(mode) => player.choose({ mode })}
      />
      <div data-part="text">{t(`star-war.${chosen}Help`)}</div>
    </Panel>
  );
}
