import type { Direction } from '@gamelets/core';
import { hasFocus } from '../player/focus';
import { listen, together, type CleanUp } from '../player/listen';
import { claimGestures, isBeingPlayed } from './claim';
import { directionOf, distance, placeIn, pointOf, SWIPE_PX, type Point } from './pointer';
import { isStrayPress } from './stray-input';

export interface Gestures {
  /**
   * The pointer went down at `from` and has moved a swipe's length. It may go on to swipe again;
   * by default the gesture is over.
   */
  onSwipe(direction: Direction, from: Point): 'more' | void;
  /** The pointer went down on `target` and up in the same place. */
  onTap?(point: Point, target: Element): void;
  /** Whether a swipe from there moves a piece, and so plays before the game has focus. */
  isOnPiece?(from: Point, direction: Direction): boolean;
  /** Whether what is there can be dragged. */
  canDrag?(from: Point): boolean;
  onDrag?(from: Point, to: Point): void;
  /** A drag ended at `to`, or with none was cancelled. With `flick`, it may be meant as a swipe. */
  onDrop?(from: Point, to?: Point, flick?: Direction): void;
}

interface Press {
  /** Its events, for as long as it may be a flick. */
  readonly trail: PointerEvent[];
  readonly target: Element;
  from: Point;
  phase: 'down' | 'drag' | 'more' | 'over';
  /** Over an idle game, a finger that goes up or down is scrolling the page. */
  mayScroll: boolean;
  /** No other pointer has been down beside it. */
  isAlone: boolean;
}

/** A finger has flicked if it went this far in its last moments on the screen. A drag comes to rest. */
const LIFT_PX = 14;
const LIFT_MS = 50;
/** Whatever has been carried for longer is being dragged, however it is let go. */
const MAX_FLICK_MS = 500;

function mayFlick({ trail: [down] }: Press, { pointerType, timeStamp }: PointerEvent): boolean {
  return pointerType === 'touch' && timeStamp - down.timeStamp < MAX_FLICK_MS;
}

function isFlick(press: Press, up: PointerEvent): boolean {
  const { trail } = press;
  const before = trail.filter(({ timeStamp }) => timeStamp <= up.timeStamp - LIFT_MS).at(-1);
  return mayFlick(press, up) && distance(pointOf(before ?? trail[0]), pointOf(up)) >= LIFT_PX;
}

/** Reads taps, swipes and drags, by finger, pen or mouse. The first pointer to move owns them. */
export function watchGestures(element: Element, getGestures: () => Gestures): CleanUp {
  const root = element.closest<HTMLElement>('.gamelets');
  const presses = new Map<number, Press>();
  let stopFollowing: CleanUp | undefined;

  function directionTo(to: Point, { from }: Press): Direction {
    const [start, end] = [placeIn(element, from), placeIn(element, to)];
    return directionOf(end.x - start.x, end.y - start.y);
  }

  function swipe(press: Press, to: Point): void {
    press.phase = getGestures().onSwipe(directionTo(to, press), press.from) ?? 'over';
    press.from = to;
  }

  /** Gives the gesture to a pointer that has left its place, unless it is scrolling. */
  function begin(press: Press, event: PointerEvent): void {
    const { from } = press;
    const to = pointOf(event);
    if (press.mayScroll && getGestures().isOnPiece?.(from, directionTo(to, press))) {
      press.mayScroll = false;
    }
    if (distance(from, to) < SWIPE_PX) return;
    if (press.mayScroll && Math.abs(to.y - from.y) >= Math.abs(to.x - from.x)) return;
    for (const other of presses.values()) other.phase = 'over';
    // Only now, so that a plain click still reaches a host's own button on the board.
    if (event.isTrusted && event.buttons) element.setPointerCapture(event.pointerId);
    root?.focus({ preventScroll: true });
    if (getGestures().canDrag?.(from)) press.phase = 'drag';
    else swipe(press, to);
  }

  function move(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const to = pointOf(event);
    if (press.phase === 'more' && distance(press.from, to) >= SWIPE_PX) swipe(press, to);
    if (press.phase === 'down') begin(press, event);
    if (mayFlick(press, event)) press.trail.push(event);
    if (press.phase === 'drag') getGestures().onDrag?.(press.from, to);
  }

  function end(event: PointerEvent): void {
    const press = presses.get(event.pointerId);
    if (!press) return;
    const to = event.type === 'pointerup' ? pointOf(event) : undefined;
    if (to) move(event);
    presses.delete(event.pointerId);
    if (presses.size === 0) stopFollowing?.();
    if (press.phase === 'drag') {
      const flick = to && isFlick(press, event) ? directionTo(to, press) : undefined;
      getGestures().onDrop?.(press.from, to, flick);
    } else if (press.phase === 'down' && to && press.isAlone && !isStrayPress(root)) {
      getGestures().onTap?.(press.from, press.target);
    }
  }

  function start(event: PointerEvent): void {
    const target = event.target as Element;
    if (event.button !== 0 || !isBeingPlayed(element) || target.closest('[data-part=button]'))
      return;
    // A first pointer means that all before it are up, heard or not.
    if (event.isPrimary) presses.clear();
    const others = [...presses.values()];
    for (const other of others) other.isAlone = false;
    presses.set(event.pointerId, {
      trail: [event],
      target,
      from: pointOf(event),
      phase: others.some(({ phase }) => phase !== 'down' && phase !== 'over') ? 'over' : 'down',
      mayScroll: event.pointerType === 'touch' && !hasFocus(root),
      isAlone: others.length === 0,
    });
    // From the whole page, since a fast mouse is off the element by its first move.
    const page = element.ownerDocument;
    stopFollowing?.();
    stopFollowing = together(
      listen(page, 'pointermove', move, { capture: true }),
      listen(page, 'pointerup', end, { capture: true }),
      listen(page, 'pointercancel', end, { capture: true }),
    );
  }

  return together(
    listen(element, 'pointerdown', start),
    claimGestures(element, () => [...presses.values()].some(({ mayScroll }) => !mayScroll)),
    () => stopFollowing?.(),
  );
}
