import { createContext, useContext, useRef, type ReactElement, type ReactNode } from 'react';
import { readPointing } from '../input/pointing';
import { usePlayer } from '../parts/context';
import { useIsomorphicLayoutEffect, usePlayerState } from '../parts/hooks';
import { aspectRatioOf } from '../parts/Stage';
import type { ControllerOf } from './controller';

/** A game's look, whichever way the host gave it. */
export const LookContext = /* @__PURE__ */ createContext<(controller: ControllerOf) => ReactNode>(
  () => null,
);

/** Gives a look the largest box of its shape, and reads the pointer over the stage. */
export function FittedBoard({ controller }: { readonly controller: ControllerOf }): ReactElement {
  const player = usePlayer();
  const ratio = usePlayerState(aspectRatioOf);
  const area = useRef<HTMLDivElement>(null);
  // A strict CSP blocks a style attribute that came from the server.
  useIsomorphicLayoutEffect(() => area.current?.style.setProperty('--_ratio', `${ratio}`), [ratio]);
  useIsomorphicLayoutEffect(() => {
    const field = area.current?.parentElement;
    if (field && area.current) return readPointing(player, field, area.current);
  }, [player]);

  return (
    <div data-part="field">
      <div ref={area} data-part="area">
        {useContext(LookContext)(controller)}
      </div>
    </div>
  );
}
