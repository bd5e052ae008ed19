declare const process: { env: { NODE_ENV?: string } };

let hasWarned = false;

/** For the host's developer. A production build drops it. */
export function warnIfUnstyled(element: HTMLElement | null): void {
  if (process.env.NODE_ENV !== 'production') {
    // Without a layout, as in a host's unit tests, there is nothing to judge by.
    if (hasWarned || !element?.offsetWidth) return;
    if (getComputedStyle(element).getPropertyValue('--_surface')) return;
    hasWarned = true;
    console.warn("Gamelets: the stylesheet is missing. Add import '@gamelets/react/styles.css'.");
  }
}
