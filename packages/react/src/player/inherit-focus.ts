import { listen, together, type CleanUp } from './listen';

const waiting = /* @__PURE__ */ new WeakMap<Element, CleanUp>();

/**
 * Gives a game the focus of the element that has it now, if that one leaves the page with it, as a
 * dialog with no trigger to return to does. It stops waiting once focus has moved on.
 */
export function inheritFocus(root: HTMLElement): void {
  const page = root.ownerDocument;
  const holder = page.activeElement;
  waiting.get(root)?.();
  if (!holder || holder === page.body) return;

  const observer = new MutationObserver(() => {
    if (holder.isConnected) return;
    stop();
    if (page.activeElement === page.body) root.focus({ preventScroll: true });
  });
  const stop = together(
    listen(page, 'focusin', ({ target }) => void (target === holder || stop())),
    () => observer.disconnect(),
  );
  observer.observe(page, { childList: true, subtree: true });
  waiting.set(root, stop);
}
