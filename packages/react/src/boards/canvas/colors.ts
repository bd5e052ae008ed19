import { listen } from '../../player/listen';

export interface ColorWatch<Name extends string> {
  read(): Record<Name, string>;
  stop(): void;
}

/** A computed colour names its alpha only when that is under 1. */
export function isOpaque(color: string): boolean {
  return !/^rgba|\//.test(color);
}

/** Dark Reader lightens every `color`, which suits text alone. */
function propertyFor(name: string): 'color' | 'textDecorationColor' {
  return name === 'text' ? 'color' : 'textDecorationColor';
}

/**
 * Canvas ignores `var()`, so each colour gets a probe element that resolves `--_<name>`. A probe
 * has a brief transition, whose end tells of any change of theme, from any ancestor, unpolled.
 */
export function watchColors<Name extends string>(
  parent: HTMLElement,
  names: readonly Name[],
  onChange: () => void,
): ColorWatch<Name> {
  const probes = names.map((name) => {
    const probe = parent.appendChild(parent.ownerDocument.createElement('i'));
    probe.style[propertyFor(name)] = `var(--_${name})`;
    return probe;
  });
  const stopListening = listen(parent, 'transitionend', (event) => {
    event.stopPropagation();
    onChange();
  });
  return {
    read: () =>
      Object.fromEntries(
        names.map((name, index) => [name, getComputedStyle(probes[index])[propertyFor(name)]]),
      ) as Record<Name, string>,
    stop() {
      stopListening();
      probes.forEach((probe) => probe.remove());
    },
  };
}
