import { useRef, type ReactElement } from 'react';
import { isDirection } from '../input/controls';
import type { Config } from '../player/config';
import { announceIn } from './announcements';
import { useRoot } from './context';
import { useIsomorphicLayoutEffect } from './hooks';

/** The keys in words: `left: ArrowLeft. Boost: Space.` */
function describeKeys({ definition, keys, t }: Config): string {
  return Object.entries(definition.controls)
    .flatMap(([name, { label }]) => {
      const key = keys[name]?.[0]?.replace(/^(Key|Digit)/, '').replace(' ', 'Space');
      return key ? `${isDirection(name) ? name : t(label ?? name)}: ${key}.` : [];
    })
    .join(' ');
}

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
        {t.has('help') && t('help')} {t.has('keys') ? t('keys') : describeKeys(config)}
      </div>
      <div ref={region} data-part="announcer" role="status" />
    </>
  );
}
