import { hasFocus, scopedGames } from '../player/focus';
import { listen, together, type CleanUp } from '../player/listen';

/** What a game does with the focus and keys of its scope. */
export interface ScopeListener {
  onEnter(): void;
  onLeave(): void;
  onKeyDown(event: KeyboardEvent): void;
  onKeyUp(event: KeyboardEvent): void;
}

/** The roots of each scope's games, the last focused first. */
const gamesByScope = /* @__PURE__ */ new WeakMap<Element, Element[]>();

function gameOf(event: Event): EventTarget | undefined {
  return event.composedPath().find((node) => (node as Element).matches?.('.gamelets'));
}

/** Makes focus and keys anywhere in `scope` count as those of the game at `root`. */
export function joinScope(root: HTMLElement, scope: Element, listener: ScopeListener): CleanUp {
  const games = (): Element[] => gamesByScope.get(scope) ?? [];
  const others = (): Element[] => games().filter((game) => game !== root);
  const isTheOne = (): boolean => games()[0] === root;
  /** Whether an event on the host's own elements is this game's. */
  const isMine = (event: Event): boolean => isTheOne() && !gameOf(event);
  /** Set from a click until the browser and the host have done moving focus. */
  let settling: ReturnType<typeof setTimeout> | undefined;

  // A click may leave focus nowhere: Safari focuses no button, and a host's may vanish or be disabled.
  function settle(event: Event): void {
    if (!isMine(event)) return;
    clearTimeout(settling);
    settling = setTimeout(() => {
      settling = undefined;
      const page = root.ownerDocument;
      const active = (scope.getRootNode() as Document).activeElement ?? page.activeElement;
      const isNowhere = hasFocus(root)
        ? active?.matches(':disabled')
        : active === page.body || active?.contains(scope);
      if (isNowhere) root.focus({ preventScroll: true });
      else if (!hasFocus(root)) listener.onLeave();
    });
  }

  function leave({ relatedTarget }: FocusEvent): void {
    const staysIn = [root, scope].some((each) => each.contains(relatedTarget as Node | null));
    if (!staysIn && !settling) listener.onLeave();
  }

  gamesByScope.set(scope, hasFocus(root) ? [root, ...others()] : [...others(), root]);
  scopedGames.set(root, () => isTheOne() && scope.matches(':focus-within'));
  return together(
    listen(root, 'focusin', () => gamesByScope.set(scope, [root, ...others()])),
    listen(scope, 'focusin', (event) => {
      if (isMine(event)) listener.onEnter();
      else if (gameOf(event) !== root) listener.onLeave();
    }),
    listen(root, 'focusout', leave),
    listen(scope, 'focusout', leave),
    listen(scope, 'mousedown', settle, { capture: true }),
    listen(scope, 'click', settle, { capture: true }),
    // A disabled button has no other event.
    listen(scope, 'pointerdown', (event: PointerEvent) => {
      if (event.pointerType === 'mouse') settle(event);
    }),
    listen(scope, 'keydown', (event: KeyboardEvent) => isMine(event) && listener.onKeyDown(event)),
    listen(scope, 'keyup', listener.onKeyUp),
    () => {
      clearTimeout(settling);
      gamesByScope.set(scope, others());
      scopedGames.delete(root);
    },
  );
}
