import { ASSAULT_SHIP_SPEED } from '@gamelets/core/internal/games/star-war/assault/field';
import { SHIP_SPEED } from '@gamelets/core/internal/games/star-war/field';
import { claimGestures } from '../../input/claim';
import { routerOf } from '../../input/router';
import { followPointer, shareOf } from '../../input/pointer';
import type { Player } from '../../player/contract';
import { together, type CleanUp } from '../../player/listen';
import { isInPlay } from '../../player/state';
import { fieldWidthOf } from './measures';
import type { StarWarTypes } from './types';

/** The ship follows a pressed pointer and fires, by the same controls as keys. */
export function pilotByPointer(player: Player<StarWarTypes>, field: Element): CleanUp {
  const router = routerOf(player);
  /** Where the pointer is across the field, while it is down. */
  let targetX: number | undefined;
  let heading: 'left' | 'right' | undefined;

  function steer(): void {
    const { ship, mode } = player.getState().run.state;
    const step = mode === 'assault' ? ASSAULT_SHIP_SPEED : SHIP_SPEED;
    const gap = targetX === undefined ? 0 : targetX - ship.x;
    const wanted = gap > step ? 'right' : gap < -step ? 'left' : undefined;
    if (wanted === heading) return;
    heading = wanted;
    router.release('pointer heading');
    if (wanted) router.press('pointer heading', [wanted]);
  }

  return together(
    claimGestures(field),
    followPointer(field, (point, isDown) => {
      const wasDown = targetX !== undefined;
      targetX = isDown
        ? shareOf(field.firstElementChild ?? field, point).x *
          fieldWidthOf(player.getState().run.state)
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
