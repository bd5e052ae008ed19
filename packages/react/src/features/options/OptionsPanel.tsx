import type { ReactElement } from 'react';
import { Choice } from '../../parts/Choice';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { useModule } from '../../parts/on-demand';
import { Panel } from '../../parts/Panel';
import { openChoices, type OptionsTypes } from './choices';

/** The options that the host left open, and the game's own panel. */
export function OptionsPanel(): ReactElement | null {
  const player = usePlayer();
  const { definition, t } = useConfig<OptionsTypes>();
  const [choices, setup] = usePlayerState(
    (state) => [openChoices(state), state.run.setup] as const,
  );
  const OwnPanel = useModule(() => definition.panel?.(), definition.panel && 'now');
  if (definition.panel && !OwnPanel) return null;
  return (
    <Panel title={t('options')}>
      {choices.map(({ option, label, values }) => (
        <Choice<unknown>
          key={option}
          label={t(label)}
          value={Object(setup)[option]}
          choices={values.map(([value, name]) => [value, t(name)])}
          onChange={(value) => player.choose({ [option]: value })}
        />
      ))}
      {OwnPanel && <OwnPanel />}
    </Panel>
  );
}
