import type { SokobanState } from '@gamelets/core/sokoban';
import { useState, type RefObject } from 'react';
import { useMountEffect } from '../../frame/hooks';
import { areaAround, type Area } from './area';

/** A board that would need smaller squares than this scrolls, with squares of `SCROLLING_PX`. */
const MIN_READABLE_PX = 16;
const SCROLLING_PX = 44;
/** Until the real room is measured, and on the server. */
const USUAL_ROOM = { width: 540, height: 540 };

/** The part of the board on show in the parent of `svg`: all of it, or the player's surroundings. */
export function useCamera(
  svg: RefObject<SVGSVGElement | null>,
  state: SokobanState,
  cellPx: number,
): Area {
  const [{ width, height }, setRoom] = useState(USUAL_ROOM);
  useMountEffect(() => {
    const room = svg.current?.parentElement;
    const Observer = room?.ownerDocument.defaultView?.ResizeObserver;
    if (!Observer) return;
    const observer = new Observer(([{ contentRect }]) => contentRect.width && setRoom(contentRect));
    observer.observe(room);
    return () => observer.disconnect();
  }, [svg]);

  const fittingPx = Math.min(width / state.columns, height / state.rows);
  const px = fittingPx < MIN_READABLE_PX ? Math.min(cellPx, SCROLLING_PX) : 0;
  return px
    ? areaAround(state, state.player, width / px, height / px)
    : areaAround(state, state.player, Infinity, Infinity);
}
