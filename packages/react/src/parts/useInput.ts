import { useEffect, useState, type DOMAttributes, type KeyboardEvent } from 'react';
import { connectInput } from '../input/connect';
import { pressKey, releaseKey } from '../input/keyboard';
import { routerOf } from '../input/router';
import type { Player } from '../player/contract';
import { inheritFocus } from '../player/inherit-focus';
import { withModule } from '../player/on-demand';
import type { PartProps } from './props';

/** Calls a host's handler, and says whether it prevented the default, even if that was done before. */
function isVetoed(event: KeyboardEvent<HTMLDivElement>, { onKeyDown }: PartProps): boolean {
  const { preventDefault } = event;
  let wasCalled = false;
  event.preventDefault = () => {
    wasCalled = true;
    preventDefault.call(event);
  };
  onKeyDown?.(event);
  return wasCalled;
}

/** A host's screen keeps its keys, and so does a portal, out of which React bubbles events too. */
function isForHost(event: KeyboardEvent<HTMLDivElement>): boolean {
  const target = event.target as Element;
  const screen = target.closest('[data-part=start-screen],[data-part=end-screen]');
  return !event.currentTarget.contains(target) || event.currentTarget.contains(screen);
}

function useFocusScope(player: Player, { focusScope }: PartProps): void {
  const [scope, setScope] = useState<Element>();
  // After every render, since a ref tells nobody when it changes.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useEffect(() => {
    const present = focusScope?.current ?? undefined;
    // Setting the same value again can still cost a commit.
    if (present !== scope) setScope(present);
  });
  useEffect(() => {
    const root = player.element;
    if (!root || !scope) return;
    return withModule(
      player,
      () => import('../input/focus-scope'),
      ({ joinScope }) => joinScope(player, root, scope),
    );
  }, [player, scope]);
}

/** Reads a game's keys, focus and clicks. Returns the handlers for its root, which call the host's first. */
export function useInput(
  player: Player,
  props: PartProps,
  hasOwnLayout: boolean,
): DOMAttributes<HTMLDivElement> {
  useFocusScope(player, props);
  useEffect(() => {
    if (player.element) return connectInput(player, player.element, hasOwnLayout);
  }, [player, hasOwnLayout]);
  return {
    onKeyDown(event) {
      if (!isVetoed(event, props) && !isForHost(event)) pressKey(player, event);
    },
    onKeyUp(event) {
      props.onKeyUp?.(event);
      releaseKey(player, event);
    },
    onFocus(event) {
      props.onFocus?.(event);

      const isInPortal = !event.currentTarget.contains(event.target);
      if (isInPortal) inheritFocus(event.currentTarget);
    },
    onBlur(event) {
      props.onBlur?.(event);
      const staysIn = [event.currentTarget, props.focusScope?.current].some((each) =>
        each?.contains(event.relatedTarget),
      );
      if (!staysIn) routerOf(player).releaseAll();
    },
  };
}
