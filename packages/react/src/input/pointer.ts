import type { Direction } from '@gamelets/core';
import type { GamePointer } from '../player/definition';
import { listen, together, type CleanUp } from '../player/listen';

/** A place in the window, in CSS pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** How far a pointer moves before it has swiped. */
export const SWIPE_PX = 18;

export function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** Undoes every CSS transform above an element, as the browser does for an event's offset. */
function offsetIn(element: Element, { x, y }: Point): Point {
  let offset = { x, y };
  const type = 'gamelets-measure';
  const stop = listen(element, type, ({ offsetX, offsetY }: PointerEvent) => {
    offset = { x: offsetX, y: offsetY };
  });
  const view = element.ownerDocument.defaultView;
  element.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, view }));
  stop();
  return offset;
}

/** The CSS `zoom` of an element and of all above it, across shadow roots. */
function zoomAbove(element: Element | undefined): number {
  if (!element) return 1;
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return (Number(getComputedStyle(element).zoom) || 1) * zoomAbove(parent);
}

/** By how much CSS `zoom` has scaled the offsets of an element's events. */
function zoomOfOffsets(element: Element): number {
  // WebKit lacks the property, and under zoom its rectangles aren't in the window's pixels.
  if (!element.currentCSSZoom) return zoomAbove(element);
  if (element.currentCSSZoom === 1) return 1;
  // The others differ on whether an offset is zoomed. That of the middle tells.
  const { left, top, width, height } = element.getBoundingClientRect();
  const middle = offsetIn(element, { x: left + width / 2, y: top + height / 2 });
  return (2 * middle.x) / element.clientWidth;
}

/** A place in the window, in an element's own pixels, under any transform or zoom. */
export function placeIn(element: Element, point: Point): Point {
  // It has no layout, as in a host's unit tests.
  if (!element.clientWidth) return point;
  const { x, y } = offsetIn(element, point);
  const zoom = zoomOfOffsets(element);
  return { x: x / zoom, y: y / zoom };
}

/** A place in the window, as shares of an element's width and height. */
export function shareOf(element: Element, point: Point): Point {
  const { x, y } = placeIn(element, point);
  return { x: x / (element.clientWidth || 1), y: y / (element.clientHeight || 1) };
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

/** Tells where the pointer is and whether it is down. Of several, it follows the longest down. */
export function followPointer(
  element: Element,
  onChange: (point: Point, isDown: boolean, phase: GamePointer['phase']) => void,
): CleanUp {
  const presses = new Map<number, Point>();
  const isLeading = (id: number): boolean => presses.keys().next().value === id;

  function lift({ pointerId }: PointerEvent): void {
    const point = isLeading(pointerId) && presses.get(pointerId);
    presses.delete(pointerId);
    if (!point) return;
    const [next] = presses.values();
    onChange(next ?? point, !!next, next ? 'move' : 'up');
  }

  return together(
    listen(element, 'pointerdown', (event: PointerEvent) => {
      if (!capture(element, event)) return;
      presses.set(event.pointerId, pointOf(event));
      if (presses.size === 1) onChange(pointOf(event), true, 'down');
    }),
    listen(element, 'pointermove', (event: PointerEvent) => {
      const { pointerId } = event;
      if (presses.has(pointerId)) presses.set(pointerId, pointOf(event));
      if (presses.size === 0 || isLeading(pointerId))
        onChange(pointOf(event), presses.size > 0, 'move');
    }),
    listen(element, 'pointerup', lift),
    listen(element, 'lostpointercapture', lift),
  );
}
