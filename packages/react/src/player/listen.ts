export type CleanUp = () => void;

/** Adds a listener and returns its clean-up. */
export function listen<Kind extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Kind) => void,
  options?: AddEventListenerOptions,
): CleanUp {
  target.addEventListener(type, listener as EventListener, options);
  return () => target.removeEventListener(type, listener as EventListener, options);
}

/** One clean-up for several. */
export function together(...cleanUps: (CleanUp | undefined)[]): CleanUp {
  return () => cleanUps.forEach((cleanUp) => cleanUp?.());
}
