import { listen, together, type CleanUp } from '../player/listen';
import { TAB_STOP } from './keyboard';

/** In a host's layout, gives the board any focus that would rest on the root, or be lost. */
export function keepFocusOnBoard(root: HTMLElement): CleanUp {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const focusBoard = (): void =>
    root.querySelector<HTMLElement>(TAB_STOP)?.focus({ preventScroll: true });

  // A host's button may vanish or be disabled by its own click, and then no key reaches the game.
  function settle(): void {
    const { activeElement, body } = root.ownerDocument;
    const isDisabled = root.contains(activeElement) && activeElement?.matches(':disabled');
    if (isDisabled || activeElement === body) focusBoard();
  }

  return together(
    listen(root, 'focus', focusBoard),
    listen(root, 'click', () => void (timer = setTimeout(settle)), { capture: true }),
    () => clearTimeout(timer),
  );
}
