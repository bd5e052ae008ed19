// The pointer over a board that doesn't read it for itself.
import type { Player } from '../player/contract';
import type { GamePointer, PlayerDefinition } from '../player/definition';
import { listen, together, type CleanUp } from '../player/listen';
import { isInPlay } from '../player/state';
import { claimGestures } from './claim';
import { isDirection } from './controls';
import { watchGestures } from './gestures';
import { followPointer, shareOf, type Point } from './pointer';
import { routerOf } from './router';
import { isStrayPress } from './stray-input';

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

/** What a host's board may hold that takes a click for itself. */
const CLICKABLE = 'button,a,input,select,textarea,label,summary,[role=button]';

/** The name of the control that a click on the board presses. */
function tapControlOf({ controls, pointer }: PlayerDefinition): string | undefined {
  const names = Object.keys(controls);
  return names.find((name) => controls[name].tap ?? (names.length === 1 && !pointer));
}

/** Plays swipes as the controls of the same names, and a tap as the one that takes taps. */
function readSwipes(player: Player, field: Element): CleanUp {
  const router = routerOf(player);
  return watchGestures(field, () => ({
    onSwipe(direction) {
      router.tap(direction);
      return player.getState().pace.chainsSwipes ? 'more' : undefined;
    },
    onTap(_, target) {
      const name = tapControlOf(player.getState().definition);
      if (name && !target.closest(CLICKABLE)) router.tap(name);
    },
  }));
}

/** With no swipes to tell it from, a tap presses at once, and holds until it lifts. */
function readTaps(player: Player, field: Element, name: string): CleanUp {
  const router = routerOf(player);
  const lift = ({ pointerId }: PointerEvent): void => router.release(`tap ${pointerId}`);
  return together(
    claimGestures(field),
    listen(field, 'pointerdown', ({ button, pointerId, target }: PointerEvent) => {
      const isForOthers = (target as Element).closest(CLICKABLE) || isStrayPress(player.element);
      if (button !== 0 || isForOthers || !isInPlay(player.getState())) return;
      player.focus();
      router.press(`tap ${pointerId}`, [name]);
    }),
    listen(field.ownerDocument, 'pointerup', lift, { capture: true }),
    listen(field.ownerDocument, 'pointercancel', lift, { capture: true }),
  );
}

/** Gives the pointer to a definition's `pointer`, in shares of `area`. */
function readPointer(player: Player, field: Element, area: Element): CleanUp {
  /** Where the game was last told that the pointer is down. */
  let pressedAt: Point | undefined;

  function tell(pointer: GamePointer): void {
    const state = player.getState();
    if (!isInPlay(state)) return;
    pressedAt = pointer.isDown ? pointer : undefined;
    const actions = state.definition.pointer?.(pointer, state.run.state);
    // A pointer passes over the board all the time, so one that does nothing isn't blocked.
    if (actions?.length) player.play(actions, 'device');
  }

  return together(
    claimGestures(field),
    followPointer(field, (point, isDown, phase) => {
      const { x, y } = shareOf(area, point);
      if (phase === 'down') player.focus();
      tell({ x: clamp(x), y: clamp(y), isDown, phase });
    }),
    // A pointer that came up during a pause was not heard.
    player.subscribe((state, before) => {
      const isBack = isInPlay(state) && !isInPlay(before);
      if (pressedAt && isBack) tell({ ...pressedAt, isDown: false, phase: 'up' });
    }),
  );
}

/** Reads the pointer over `field` in whichever ways the definition asks for. */
export function readPointing(player: Player, field: Element, area: Element): CleanUp {
  return player.whenever(
    ({ definition }) =>
      [
        !!definition.pointer,
        !definition.pointer && Object.keys(definition.controls).some(isDirection),
        tapControlOf(definition),
      ] as const,
    ([hasPointer, hasSwipes, tapControl]) =>
      hasSwipes
        ? readSwipes(player, field)
        : together(
            hasPointer ? readPointer(player, field, area) : undefined,
            tapControl ? readTaps(player, field, tapControl) : undefined,
          ),
  );
}
