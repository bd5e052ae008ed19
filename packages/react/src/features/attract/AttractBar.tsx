import type { ReactElement } from 'react';
import { Command } from '../../parts/Command';
import { useConfig } from '../../parts/context';

/** The attract mode's pause button, and the button that takes over. */
export function AttractBar(): ReactElement {
  const { t } = useConfig();
  return (
    <div data-part="playback" role="group" aria-label={t('demo')}>
      <Command name="pause" look="icon" />
      <span data-part="text">{t('demo')}</span>
      <Command name="start" look="primary" />
    </div>
  );
}
