import type { Direction } from '@gamelets/core';
import { listen, together, type CleanUp } from '../player/listen';

/** A place in the window, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

/** A place in the window, as shares of an element's width and height. */
export function shareOf(element: Element, { x, y }: Point): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (x - left) / (width || 1), y: (y - top) / (height || 1) };
}

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/** Follows a pointer even when it leaves the element. Says whether it is the main button's. */
export function capture(element: Element, event: PointerEvent): boolean {
  if (event.button !== 0) return false;
  if (event.isTrusted) element.setPointerCapture(event.pointerId);
  return true;
}

/** Tells where the pointer is and whether it is down. The first one down owns the element. */
export function followPointer(
  element: Element,
  onChange: (point: Point, isDown: boolean) => void,
): CleanUp {
  let press: { id: number; point: Point } | undefined;
  const lift = ({ pointerId }: PointerEvent): void => {
    if (press?.id !== pointerId) return;
    const { point } = press;
    press = undefined;
    onChange(point, false);
  };
  return together(
    listen(element, 'pointerdown', (event: PointerEvent) => {
      if (press || !capture(element, event)) return;
      press = { id: event.pointerId, point: pointOf(event) };
      onChange(press.point, true);
    }),
    listen(element, 'pointermove', (event: PointerEvent) => {
      if (press && press.id !== event.pointerId) return;
      if (press) press.point = pointOf(event);
      onChange(pointOf(event), !!press);
    }),
    listen(element, 'pointerup', lift),
    listen(element, 'lostpointercapture', lift),
  );
}
