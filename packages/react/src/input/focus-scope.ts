// Fetched for `focusScope`.
import type { Player } from '../player/contract';
import { hasFocus, hasOpenPanel, scopedGames } from '../player/focus';
import { listen, together, type CleanUp } from '../player/listen';
import { pressKey, releaseKey } from './keyboard';
import { routerOf } from './router';

/** The roots of each scope's games, the last focused first. */
const gamesByScope = /* @__PURE__ */ new WeakMap<Element, Element[]>();

function gameOf(event: Event): EventTarget | undefined {
  return event.composedPath().find((node) => (node as Element).matches?.('.gamelets'));
}

/** Makes focus and keys anywhere in `scope` count as those of the game at `root`. */
export function joinScope(player: Player, root: HTMLElement, scope: Element): CleanUp {
  const games = (): Element[] => gamesByScope.get(scope) ?? [];
  const others = (): Element[] => games().filter((game) => game !== root);
  const isTheOne = (): boolean => games()[0] === root;
  /** Whether an event on the host's own elements is this game's. */
  const isMine = (event: Event): boolean => isTheOne() && !gameOf(event);
  /** Set from a click until the browser and the host have done moving focus. */
  let settling: ReturnType<typeof setTimeout> | undefined;

  function letGo(): void {
    routerOf(player).releaseAll();
    player.interrupt();
  }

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
      else if (!hasFocus(root)) letGo();
    });
  }

  function leave({ relatedTarget }: FocusEvent): void {
    const staysIn = [root, scope].some((each) => each.contains(relatedTarget as Node | null));
    if (!staysIn && !settling) letGo();
  }

  gamesByScope.set(scope, hasFocus(root) ? [root, ...others()] : [...others(), root]);
  scopedGames.set(root, () => isTheOne() && scope.matches(':focus-within'));
  return together(
    listen(root, 'focusin', () => gamesByScope.set(scope, [root, ...others()])),
    listen(scope, 'focusin', (event) => {
      if (!isMine(event) && gameOf(event) !== root) letGo();
    }),
    listen(root, 'focusout', leave),
    listen(scope, 'focusout', leave),
    listen(scope, 'mousedown', settle, { capture: true }),
    listen(scope, 'click', settle, { capture: true }),
    // A disabled button has no other event.
    listen(scope, 'pointerdown', (event: PointerEvent) => {
      if (event.pointerType === 'mouse') settle(event);
    }),
    listen(scope, 'keydown', (event: KeyboardEvent) => {
      if (isMine(event) && !hasOpenPanel(root)) pressKey(player, event);
    }),
    listen(scope, 'keyup', (event: KeyboardEvent) => releaseKey(player, event)),
    () => {
      clearTimeout(settling);
      gamesByScope.set(scope, others());
      scopedGames.delete(root);
    },
  );
}
