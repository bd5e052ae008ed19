import { isDirection } from '../../input/controls';
import { useConfig } from '../../parts/context';
import type { FrameFeature } from '../../parts/feature';

/** The keys in words: `left: ArrowLeft. Boost: Space.` */
function KeyHelp(): string {
  const { definition, keys, t } = useConfig();
  if (t.has('keys')) return '';
  return Object.entries(definition.controls)
    .flatMap(([name, { label }]) => {
      const key = keys[name]?.[0]?.replace(/^(Key|Digit)/, '').replace(' ', 'Space');
      return key ? `${isDirection(name) ? name : t(label ?? name)}: ${key}.` : [];
    })
    .join(' ');
}

/** Tells a screen reader the keys of a game that has no `keys` message. */
export const keyHelp: FrameFeature = { name: 'keyHelp', Help: KeyHelp };
