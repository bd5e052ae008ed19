import type { ReactElement } from 'react';
import { Button } from '../../parts/Button';
import { useConfig, usePlayer } from '../../parts/context';
import { usePlayerState } from '../../parts/hooks';
import { modeOf, shownModes } from './offer';

/** A button for each mode, on the start card. */
export function ModeChoice(): ReactElement | null {
  const player = usePlayer();
  const { t } = useConfig();
  const modes = usePlayerState(shownModes);
  const chosen = usePlayerState(modeOf);
  if (modes.length === 0) return null;
  return (
    <div data-part="modes" role="group" aria-label={t('mode')}>
      {modes.map((mode) => (
        <Button
          key={mode}
          name={`mode-${mode}`}
          label={t(mode)}
          isOn={mode === chosen}
          run={() => player.choose({ mode })}
        />
      ))}
    </div>
  );
}
