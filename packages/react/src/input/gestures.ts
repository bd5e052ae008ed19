import type { Direction } from '@gamelets/core';
import { listen, together, type CleanUp } from '../player/listen';
import { directionOf, pointOf, type Point } from './pointer';

export interface Gestures {
  /**
   * The pointer went down at `from` and has moved a swipe's length. It may go on to swipe again,
   * or to drag; by default the gesture is over.
   */
  onSwipe(direction: Direction, from: Point): 'more' | 'drag' | void;
  /** The pointer went down and up in one place. */
  onTap?(point: Point): void;
  onDrag?(point: Point): void;
  /** A drag ended there, or with no point was cancelled. */
  onDrop?(point?: Point): void;
}

interface Press {
  readonly id: number;
  readonly from: Point;
  readonly phase: 'down' | 'more' | 'drag';
  readonly mayScroll?: boolean;
}

const SWIPE_PX = 18;

/** Reads taps, swipes and drags, by finger, pen or mouse. */
export function watchGestures(element: Element, getGestures: () => Gestures): CleanUp {
  const root = element.closest<HTMLElement>('.gamelets');
  let press: Press | undefined;

  function move(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const { id, from, phase, mayScroll } = press;
    const to = pointOf(event);
    if (phase === 'drag') return getGestures().onDrag?.(to);
    if (Math.hypot(to.x - from.x, to.y - from.y) < SWIPE_PX) return;
    // Only now, so that a plain click still reaches a host's own button on the board.
    if (event.isTrusted) element.setPointerCapture(id);
    const direction = directionOf(to.x - from.x, to.y - from.y);
    // Over an idle game, a finger that goes up or down is scrolling the page.
    if (mayScroll && (direction === 'up' || direction === 'down')) return;
    root?.focus({ preventScroll: true });
    const next = getGestures().onSwipe(direction, from);
    press = next ? { id, from: to, phase: next } : undefined;
  }

  function end(event: PointerEvent): void {
    if (press?.id !== event.pointerId) return;
    const { phase, from } = press;
    const isLifted = event.type === 'pointerup';
    press = undefined;
    if (phase === 'drag') getGestures().onDrop?.(isLifted ? pointOf(event) : undefined);
    else if (phase === 'down' && isLifted) getGestures().onTap?.(from);
  }

  return together(
    listen(element, 'pointerdown', (event: PointerEvent) => {
      if (event.button !== 0) return;
      const mayScroll = event.pointerType === 'touch' && !root?.matches(':focus-within');
      press = { id: event.pointerId, from: pointOf(event), phase: 'down', mayScroll };
    }),
    listen(element, 'pointermove', move),
    listen(element, 'pointerup', end),
    listen(element, 'pointercancel', end),
    listen(element, 'pointerleave', end),
  );
}
