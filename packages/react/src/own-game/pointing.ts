import type { Feature } from '../frame/frame';
import { claimGestures } from '../input/claim';
import { watchGestures } from '../input/gestures';
import { followPointer, shareOf, type Point } from '../input/pointer';
import { together } from '../player/listen';
import { isInPlay } from '../player/state';

const clamp = (share: number): number => Math.max(0, Math.min(1, share));

/** Plays the board's swipes as the controls of the same names. */
export function readSwipes(field: Element): Feature {
  return (_, getFrame) =>
    watchGestures(field, () => ({
      onSwipe(direction) {
        const { router, player } = getFrame();
        router.tap(direction);
        return player.game.tickMs ? 'more' : undefined;
      },
    }));
}

/** Gives the pointer to a definition's `pointer`, in shares of `area`. */
export function readPointer(field: Element, area: Element): Feature {
  return (player, getFrame) => {
    /** Where the game was last told that the pointer is down. */
    let pressedAt: Point | undefined;

    function tell(point: Point, isDown: boolean): void {
      const state = player.getState();
      if (!isInPlay(state)) return;
      pressedAt = isDown ? point : undefined;
      const actions = getFrame().definition.pointer?.({ ...point, isDown }, state.run.state);
      // A pointer passes over the board all the time, so one that does nothing isn't blocked.
      if (actions?.length) player.play(actions, 'device');
    }

    return together(
      claimGestures(field),
      followPointer(field, (point, isDown) => {
        const { x, y } = shareOf(area, point);
        if (isDown && !pressedAt) player.focus();
        tell({ x: clamp(x), y: clamp(y) }, isDown);
      }),
      // A pointer that came up during a pause was not heard.
      player.subscribe((state, before) => {
        if (pressedAt && isInPlay(state) && !isInPlay(before)) tell(pressedAt, false);
      }),
    );
  };
}
