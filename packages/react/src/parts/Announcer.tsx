import { useRef, type ReactElement } from 'react';
import { announceIn } from './announcements';
import { useRoot } from './context';
import { Contributions } from './Contributions';
import { useIsomorphicLayoutEffect } from './hooks';

/** What only a screen reader gets: how to play, and a live region. */
export function Announcer(): ReactElement {
  const { player, config, helpId } = useRoot();
  const { t } = config;
  const region = useRef<HTMLDivElement>(null);
  useIsomorphicLayoutEffect(
    () => (region.current ? announceIn(region.current, player) : undefined),
    [player],
  );
  return (
    <>
      <div id={helpId} hidden>
        {t.has('help') && t('help')} {t.has('keys') && t('keys')}
        <Contributions to="Help" />
      </div>
      <div ref={region} data-part="announcer" role="status" />
    </>
  );
}
