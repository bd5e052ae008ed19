import type { StarWarEvent } from '../events';
import type { StarWarPoint } from '../pieces';
import { ASSAULT_SHIP_Y } from './field';
import { paceOf } from './pace';
import type { AssaultDraft } from './draft';
import type { Bomb } from './state';

/** Throws a bomb for each offset, to cross the ship's row that far from where the ship is now. */
export function throwBombs(
  draft: AssaultDraft,
  { x, y }: StarWarPoint,
  offsets: readonly number[],
  log: StarWarEvent[],
): void {
  const dy = paceOf(draft.level).bombSpeed;
  const thrown = offsets.map((offset) => {
    const dx = ((draft.ship.x + offset - x) * dy) / (ASSAULT_SHIP_Y - y);
    return { x, y, dx, dy, fromX: x, ticks: 0 };
  });
  draft.bombs = [...draft.bombs, ...thrown];
  log.push({ type: 'enemyFire', x, y });
}

export function flyBomb({ y, dx, dy, fromX, ticks }: Bomb): Bomb {
  return { x: Math.floor(fromX + dx * (ticks + 1)), y: y + dy, dx, dy, fromX, ticks: ticks + 1 };
}
