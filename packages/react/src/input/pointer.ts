import type { Direction } from '@gamelets/core';
import { useRef, type DOMAttributes, type PointerEvent } from 'react';

/** A place in the window, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Gestures {
  /** The pointer went down at `from` and has moved a swipe's length. True asks for more swipes. */
  onSwipe(direction: Direction, from: Point): boolean | void;
  /** The pointer went down and up in one place. */
  onTap(point: Point): void;
}

const SWIPE_PX = 18;

export function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

function rootOf({ currentTarget }: PointerEvent): HTMLElement | null {
  return currentTarget.closest('.gamelets');
}

/** Follows a pointer even when it leaves the element. Says whether it is the main button's. */
export function capture(event: PointerEvent): boolean {
  if (event.button !== 0) return false;
  if (event.isTrusted) event.currentTarget.setPointerCapture(event.pointerId);
  return true;
}

/** Props that read taps and swipes, by finger, pen or mouse. */
export function useGestures({ onSwipe, onTap }: Gestures): DOMAttributes<Element> {
  const press = useRef<{ id: number; from: Point; hasMoved?: boolean; mayScroll?: boolean }>(
    undefined,
  );
  return {
    onPointerDown(event) {
      const mayScroll = event.pointerType === 'touch' && !rootOf(event)?.matches(':focus-within');
      if (capture(event)) press.current = { id: event.pointerId, from: pointOf(event), mayScroll };
    },
    onPointerMove(event) {
      if (press.current?.id !== event.pointerId) return;
      const { id, from, mayScroll } = press.current;
      const to = pointOf(event);
      if (Math.hypot(to.x - from.x, to.y - from.y) < SWIPE_PX) return;
      const direction = directionOf(to.x - from.x, to.y - from.y);
      // Over an idle game, a finger that goes up or down is scrolling the page.
      if (mayScroll && (direction === 'up' || direction === 'down')) return;
      rootOf(event)?.focus({ preventScroll: true });
      const goesOn = onSwipe(direction, from);
      press.current = goesOn ? { id, from: to, hasMoved: true } : undefined;
    },
    onPointerUp(event) {
      if (press.current?.id !== event.pointerId) return;
      if (!press.current.hasMoved) onTap(press.current.from);
      press.current = undefined;
    },
    onPointerCancel() {
      press.current = undefined;
    },
  };
}
