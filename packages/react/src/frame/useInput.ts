import { useEffect, useState, type DOMAttributes, type KeyboardEvent } from 'react';
import { joinScope } from '../input/focus-scope';
import { pressKey, releaseKey } from '../input/keyboard';
import { askForLayout } from '../input/layout';
import { ignoreStrayInput } from '../input/stray-input';
import { hasOpenPanel } from '../player/focus';
import type { Frame } from './frame';
import { useLatest } from './hooks';

/** Calls a host's handler, and says whether it prevented the default, even if that was done before. */
function isVetoed(event: KeyboardEvent<HTMLDivElement>, { props }: Frame): boolean {
  const { preventDefault } = event;
  let wasCalled = false;
  event.preventDefault = () => {
    wasCalled = true;
    preventDefault.call(event);
  };
  props.onKeyDown?.(event);
  return wasCalled;
}

/** React bubbles events out of portals too, which such a screen may open. */
function isInHostsScreen(event: KeyboardEvent<HTMLDivElement>): boolean {
  const target = event.target as Element;
  const screen = target.closest('[data-part=start-screen],[data-part=end-screen]');
  return !event.currentTarget.contains(target) || event.currentTarget.contains(screen);
}

function useFocusScope(frame: Frame): void {
  const { player, router, wiring, props } = frame;
  const latest = useLatest(frame);
  const [scope, setScope] = useState<Element | null>();
  // After every render, since a ref tells nobody when it changes.
  // eslint-disable-next-line react-hooks/exhaustive-deps
  useEffect(() => {
    const present = props.focusScope?.current ?? undefined;
    // Setting the same value again can still cost a commit.
    if (present !== scope) setScope(present);
  });
  useEffect(() => {
    const root = player.element;
    if (!root || !scope) return;
    return joinScope(root, scope, {
      onEnter: wiring.onFocus,
      onLeave() {
        router.releaseAll();
        player.interrupt();
      },
      onKeyDown(event) {
        if (!hasOpenPanel(root)) pressKey(router, latest.current.keys, event);
      },
      onKeyUp: (event) => releaseKey(router, event),
    });
  }, [player, router, wiring, latest, scope]);
}

/** Reads a game's keys, focus and clicks. Returns the handlers for its root, which call the host's first. */
export function useInput(frame: Frame): DOMAttributes<HTMLDivElement> {
  const { player, props, router, wiring } = frame;
  useFocusScope(frame);
  useEffect(askForLayout, []);
  useEffect(
    () => (player.element ? ignoreStrayInput(player, player.element) : undefined),
    [player],
  );
  return {
    onKeyDown(event) {
      if (!isVetoed(event, frame) && !isInHostsScreen(event)) pressKey(router, frame.keys, event);
    },
    onKeyUp(event) {
      props.onKeyUp?.(event);
      releaseKey(router, event);
    },
    onFocus(event) {
      props.onFocus?.(event);
      wiring.onFocus();
    },
    onBlur(event) {
      props.onBlur?.(event);
      const staysIn = [event.currentTarget, props.focusScope?.current].some((each) =>
        each?.contains(event.relatedTarget),
      );
      if (!staysIn) router.releaseAll();
    },
  };
}
