import type { Player } from '../player/contract';
import { hasFocus } from '../player/focus';
import { listen, together, type CleanUp } from '../player/listen';
import { hasEnded } from '../player/state';
import { distance, pointOf, type Point } from './pointer';
import { TAPPING_PAUSE_MS } from './router';

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;

/** The things that a press can be meant for. */
const TARGETS = 'button,a,label,select,[data-part=board],[data-part=overlay]';

const SHEETS = '[data-part=panel],[data-part=notice],[data-part=playback]';

const rootsWithStrayPress = /* @__PURE__ */ new WeakSet<Element>();

/** What a board shows in its own place is a thing of its own, even before it has been painted. */
function targetOf({ target }: Event): Element | null {
  const found = (target as Element).closest(TARGETS);
  return found?.querySelector('[data-stands-in]') ?? found;
}

/** Whether the press that is going on in a game was meant for something that has gone. */
export function isStrayPress(root: Element | null): boolean {
  return !!root && rootsWithStrayPress.has(root);
}

/** Keeps a double click, or a run of taps, from pressing what has appeared under it. */
export function ignoreStrayInput(player: Player, root: Element): CleanUp {
  /** What the last press that counted was on, and what was on show then. */
  let meant: Element | null | undefined;
  let screen = '';
  let lifted: Point & { atMs: number } = { x: 0, y: 0, atMs: -Infinity };
  const screenOf = (): string =>
    [player.getState().status, root.querySelectorAll(SHEETS).length].join();

  function press(event: Event, followsLast: boolean): void {
    rootsWithStrayPress.delete(root);
    const target = targetOf(event);
    // The end card comes up a moment after the end.
    const hasChanged =
      screenOf() !== screen || meant?.isConnected === false || hasEnded(player.getState().status);
    if (followsLast && hasChanged && target !== meant) rootsWithStrayPress.add(root);
    else [meant, screen] = [target, screenOf()];
  }

  /** Browsers count clicks, by the player's own setting, but not all of them count taps. */
  function followsLastTap(event: PointerEvent): boolean {
    const waitMs = event.timeStamp - lifted.atMs;
    // A thumb that is still firing as the game ends may come down anywhere.
    const wasPlaying = !!meant?.closest('[data-part=board],[data-part=pad]');
    if (player.getState().pace.runsByItself && wasPlaying && hasEnded(player.getState().status)) {
      return waitMs < TAPPING_PAUSE_MS;
    }
    return waitMs < DOUBLE_TAP_MS && distance(lifted, pointOf(event)) < DOUBLE_TAP_PX;
  }

  let isTouch = false;
  const onCapture = <Kind extends Event>(type: string, listener: (event: Kind) => void): CleanUp =>
    listen(root, type, listener, { capture: true });
  return together(
    onCapture('pointerdown', (event: PointerEvent) => {
      isTouch = event.pointerType !== 'mouse' && event.isTrusted;
      if (isTouch) press(event, followsLastTap(event));
    }),
    onCapture('pointerup', (event: PointerEvent) => {
      lifted = { ...pointOf(event), atMs: event.timeStamp };
    }),
    onCapture('mousedown', (event: MouseEvent) => {
      // A tap's own click comes after it has played, and so after the screen has changed.
      press(event, isTouch || event.detail > 1);
      if (!isStrayPress(root)) return;
      event.preventDefault();
      if (!hasFocus(root)) player.focus();
    }),
    onCapture('click', (event: MouseEvent) => {
      // A click by key or by a screen reader has no count.
      if (!isStrayPress(root) || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    }),
  );
}
