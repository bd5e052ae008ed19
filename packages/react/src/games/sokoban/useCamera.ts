import type { SokobanState } from '@gamelets/core/sokoban';
import { useState, type RefObject } from 'react';
import { useIsomorphicLayoutEffect } from '../../parts/hooks';
import { areaAround, type Area } from './area';

/** A board that would need smaller squares than this scrolls, with squares of `SCROLLING_PX`. */
const MIN_READABLE_PX = 16;
const SCROLLING_PX = 44;
/** Until the real room is measured, and on the server. */
const USUAL_ROOM = { width: 540, height: 540 };

export interface Camera {
  /** The part of the board on show. */
  readonly view: Area;
  /** For a board that is too large to read whole: whether it is shown whole all the same. */
  readonly isZoomedOut?: boolean;
  toggleZoom(): void;
}

/** Shows a board in the parent of `svg`: all of it, or the player's surroundings. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  state: SokobanState,
  cellPx: number,
): Camera {
  const [{ width, height }, setRoom] = useState(USUAL_ROOM);
  const [isZoomedOut, setIsZoomedOut] = useState(false);
  useIsomorphicLayoutEffect(() => {
    const room = svg.current?.parentElement;
    const Observer = room?.ownerDocument.defaultView?.ResizeObserver;
    if (!Observer) return;
    const observer = new Observer(([{ contentRect }]) => contentRect.width && setRoom(contentRect));
    observer.observe(room);
    return () => observer.disconnect();
  }, [svg]);

  const fittingPx = Math.min(width / state.columns, height / state.rows);
  const isLarge = fittingPx < MIN_READABLE_PX;
  const px = Math.min(cellPx, SCROLLING_PX);
  return {
    view:
      isLarge && !isZoomedOut
        ? areaAround(state, state.player, width / px, height / px)
        : areaAround(state, state.player, Infinity, Infinity),
    isZoomedOut: isLarge ? isZoomedOut : undefined,
    toggleZoom: () => setIsZoomedOut(!isZoomedOut),
  };
}
