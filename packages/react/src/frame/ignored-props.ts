import { SETTING_CHECKS } from '../player/props';
import { withoutUnset } from '../player/values';
import { HOOK_FEATURES } from './hook-features';

declare const process: { env: { NODE_ENV?: string } };

const warnedProps = /* @__PURE__ */ new WeakMap<object, Set<string>>();

function isSetting(name: string): boolean {
  return name in SETTING_CHECKS || HOOK_FEATURES.some(({ props = {} }) => name in props);
}

/** With a `controller`, the settings are those that were given to `useGame`. */
export function withoutSettings(props: object): object {
  return Object.fromEntries(Object.entries(props).filter(([name]) => !isSetting(name)));
}

/** For the host's developer, once for each prop. A production build drops it. */
export function warnOfIgnoredProps(controller: object, options: unknown, props: object): void {
  if (process.env.NODE_ENV !== 'production') {
    const warned = warnedProps.get(controller) ?? new Set();
    warnedProps.set(controller, warned);
    const namesIn = (fields: unknown): string[] => Object.keys(withoutUnset(Object(fields)));
    const places = [
      ...namesIn(options).map((name) => [name, 'options, the second']),
      ...namesIn(props)
        .filter(isSetting)
        .map((name) => [name, 'settings, the third']),
    ];
    for (const [name, place] of places) {
      if (warned.has(name)) continue;
      warned.add(name);
      console.warn(
        `Gamelets: the prop ${name} is ignored beside controller. It goes in the ${place} argument of useGame.`,
      );
    }
  }
}
