import { scopedGames } from './focus';
import { listen, together, type CleanUp } from './listen';

/** Tells when a game comes into or goes out of sight, and when focus leaves it. */
export function watchVisibility(
  element: HTMLElement | null,
  onSeenChange: (isSeen: boolean) => void,
  onBlur: () => void,
): CleanUp {
  // A portal can put the element in another document than this script's.
  const page = element?.ownerDocument ?? document;
  const view = page.defaultView ?? window;
  let isInView = true;
  const check = (): void => onSeenChange(isInView && page.visibilityState !== 'hidden');
  const cleanUps = [
    listen(page, 'visibilitychange', check),
    listen(view, 'pageshow', check),
    listen(view, 'pagehide', () => onSeenChange(false)),
    listen(view, 'blur', onBlur),
  ];

  if (element) {
    cleanUps.push(
      listen(element, 'focusout', ({ relatedTarget }: FocusEvent) => {
        // A focus scope judges for itself when focus has left.
        if (!element.contains(relatedTarget as Node | null) && !scopedGames.has(element)) onBlur();
      }),
    );
    if (view.IntersectionObserver) {
      const observer = new view.IntersectionObserver((entries) => {
        isInView = entries[entries.length - 1].isIntersecting;
        check();
      });
      observer.observe(element);
      cleanUps.push(() => observer.disconnect());
    }
  }
  check();
  return together(...cleanUps);
}
