// Warnings for the host's developer. A production build drops them.
import { withoutUnset } from '../player/values';
import { SETTING_NAMES, type FrameProps } from './props';

declare const process: { env: { NODE_ENV?: string } };

let hasWarnedOfStyles = false;

export function warnIfUnstyled(element: HTMLElement | null): void {
  if (process.env.NODE_ENV !== 'production') {
    // Without a layout, as in a host's unit tests, there is nothing to judge by.
    if (hasWarnedOfStyles || !element?.offsetWidth) return;
    if (getComputedStyle(element).getPropertyValue('--_surface')) return;
    hasWarnedOfStyles = true;
    console.warn("Gamelets: the stylesheet is missing. Add import '@gamelets/react/styles.css'.");
  }
}

const warnedProps = /* @__PURE__ */ new WeakMap<object, Set<string>>();

/** With a `controller`, the options and settings are those that were given to `useGame`. */
export function warnOfIgnoredProps(props: FrameProps, options: object | null): void {
  if (process.env.NODE_ENV !== 'production') {
    const { controller } = props;
    if (!controller) return;
    const warned = warnedProps.get(controller) ?? new Set();
    warnedProps.set(controller, warned);
    const places = [
      ...Object.keys(withoutUnset(options ?? {})).map((name) => [name, 'options, the second']),
      ...SETTING_NAMES.filter((name) => name in props).map((name) => [name, 'settings, the third']),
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
