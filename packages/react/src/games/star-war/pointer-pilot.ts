import { FIELD_WIDTH, SHIP_SPEED } from '@gamelets/core/internal/games/star-war/field';
import type { Router } from '../../input/router';
import { followPointer, shareOf } from '../../input/pointer';
import type { Player } from '../../player/contract';
import { together, type CleanUp } from '../../player/listen';
import { isInPlay } from '../../player/state';
import type { StarWarTypes } from './definition';

/** The ship follows a pressed pointer and fires, by the same controls as keys. */
export function pilotByPointer(
  player: Player<StarWarTypes>,
  router: Router,
  field: Element,
): CleanUp {
  /** Where the pointer is across the field, while it is down. */
  let targetX: number | undefined;
  let heading: 'left' | 'right' | undefined;

  function steer(): void {
    const gap = targetX === undefined ? 0 : targetX - player.getState().run.state.ship.x;
    const wanted = gap > SHIP_SPEED ? 'right' : gap < -SHIP_SPEED ? 'left' : undefined;
    if (wanted === heading) return;
    heading = wanted;
    router.release('pointer heading');
    if (wanted) router.press('pointer heading', [wanted]);
  }

  return together(
    followPointer(field, (point, isDown) => {
      const wasDown = targetX !== undefined;
      targetX = isDown
        ? shareOf(field.firstElementChild ?? field, point).x * FIELD_WIDTH
        : undefined;
      if (isDown && !wasDown) router.press('pointer', ['fire']);
      steer();
      if (!isDown) router.release('pointer');
    }),
    player.subscribe((state) => {
      if (isInPlay(state)) steer();
      else heading = undefined;
    }),
  );
}
