import { hasFocus } from '../player/focus';
import { listen, together, type CleanUp } from '../player/listen';
import { distance, pointOf, SWIPE_PX, type Point } from './pointer';

/** Whether the game round an element is in the hands of its player. */
export function isBeingPlayed(element: Element): boolean {
  return !!element.closest('.gamelets')?.matches('[data-status=playing][data-mode=play]');
}

/**
 * Keeps the gestures that begin on `element` during play from the page's carousels and drawers,
 * whichever events they read. Presses and clicks still reach the page. While the game has focus,
 * or `holdsPage` says so, a finger doesn't scroll either.
 */
export function claimGestures(element: Element, holdsPage?: () => boolean): CleanUp {
  const starts = new Map<number, Point>();
  /** Outlasts the pointer, since a touch ends after it. */
  let isClaimed = false;
  let hasSwiped = false;
  let stopMouse: CleanUp | undefined;
  const keep = (event: Event): void => {
    if (isClaimed) event.stopPropagation();
  };

  function start(event: PointerEvent): void {
    isClaimed = event.button === 0 && isBeingPlayed(element);
    if (event.isPrimary) starts.clear();
    if (!isClaimed) return;
    starts.set(event.pointerId, pointOf(event));
    // A mouse soon leaves the element, so its moves are stopped further up.
    const page = element.ownerDocument;
    stopMouse ??= together(
      listen(page, 'mousemove', keep, { capture: true }),
      listen(page, 'pointerup', end, { capture: true }),
      listen(page, 'pointercancel', end, { capture: true }),
    );
  }

  function end(event: PointerEvent): void {
    const from = starts.get(event.pointerId);
    hasSwiped = !!from && distance(from, pointOf(event)) >= SWIPE_PX;
    starts.delete(event.pointerId);
    if (starts.size > 0) return;
    stopMouse?.();
    stopMouse = undefined;
  }

  return together(
    listen(element, 'pointerdown', start),
    listen(
      element,
      'pointermove',
      (event: PointerEvent) => starts.has(event.pointerId) && keep(event),
    ),
    // The page hears that the pointer was taken, as it does when the browser scrolls.
    listen(element, 'pointerup', (event: PointerEvent) => {
      if (!hasSwiped || !event.isTrusted) return;
      hasSwiped = false;
      keep(event);
      element.parentElement?.dispatchEvent(new PointerEvent('pointercancel', event));
    }),
    listen(element, 'touchstart', keep, { passive: true }),
    listen(element, 'touchend', keep),
    listen(
      element,
      'touchmove',
      (event) => {
        keep(event);
        const holds = hasFocus(element.closest('.gamelets')) || holdsPage?.();
        if (isClaimed && holds && event.cancelable) event.preventDefault();
      },
      { passive: false },
    ),
    () => stopMouse?.(),
  );
}
