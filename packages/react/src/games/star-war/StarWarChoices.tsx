import type { ReactElement } from 'react';
import { Choice } from '../../shell/Choice';
import { translator } from '../../shell/messages';
import { Panel } from '../../shell/Panel';
import { anyHost } from '../../shell/useHost';
import { useEngineState } from '../../store/hooks';
import type { StarWarHost } from './kit';
import { STAR_WAR_OPTION_MESSAGES } from './option-messages';

const MODES = ['classic', 'arcade'] as const;

/** The choice of mode, where the host left it open. */
export default function StarWarChoices({
  host,
  onClose,
}: {
  host: StarWarHost;
  onClose(): void;
}): ReactElement {
  const { engine } = host;
  const t = translator(STAR_WAR_OPTION_MESSAGES, host.props.messages);
  const chosen = useEngineState(engine, ({ run }) => run.state.mode);
  return (
    <Panel host={anyHost(host)} title={host.t('options')} onClose={onClose}>
      <Choice
        label={t('star-war.mode')}
        value={chosen}
        choices={MODES.map((mode) => [mode, t(`star-war.${mode}`)])}
        onChange={(mode) => engine.choose({ mode })}
      />
      {chosen !== 'assault' && <div data-part="text">{t(`star-war.${chosen}Help`)}</div>}
    </Panel>
  );
}
