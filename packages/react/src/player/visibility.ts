import { scopedGames } from './focus';
import { listen, together, type CleanUp } from './listen';
import type { Surroundings } from './state';

export type Visibility = Pick<Surroundings, 'isSeen' | 'isPageHidden'>;

/** Tells when a game comes into or goes out of sight, and when focus leaves it. */
export function watchVisibility(
  element: HTMLElement | null,
  onChange: (visibility: Visibility) => void,
  onBlur: () => void,
): CleanUp {
  // A portal can put the element in another document than this script's.
  const page = element?.ownerDocument ?? document;
  const view = page.defaultView ?? window;
  let isInView = true;
  const tell = (isPageHidden: boolean): void =>
    onChange({ isSeen: isInView && !isPageHidden, isPageHidden });
  const check = (): void => tell(page.visibilityState === 'hidden');
  const cleanUps = [
    listen(page, 'visibilitychange', check),
    listen(view, 'pageshow', check),
    // A page that closes still calls itself visible.
    listen(view, 'pagehide', () => tell(true)),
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
