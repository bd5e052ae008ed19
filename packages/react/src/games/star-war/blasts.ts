import type { StarWarPoint, StarWarState } from '@gamelets/core/star-war';
import type { Shape } from './shapes';

/** Something that has been destroyed. */
export interface Blast extends StarWarPoint {
  readonly kind: Shape;
  /** A saucer's worth, which is shown where it fell. */
  readonly points?: number;
  /** From 0 to 1. */
  age?: number;
}

/** What was destroyed between two moments of one game. */
export function blastsBetween(before: StarWarState, after: StarWarState): Blast[] {
  const { saucer } = before;
  const gain = after.score - before.score;
  const isNewFleet = after.bannerTicks > before.bannerTicks;
  const blasts: Blast[] = before.enemies
    .filter(({ id }) => gain > 0 && (isNewFleet || !after.enemies.some((enemy) => enemy.id === id)))
    .map((enemy) => ({ ...enemy }));
  if (saucer && !after.saucer && gain >= saucer.points) blasts.push({ ...saucer, kind: 'saucer' });
  if (after.lives < before.lives) blasts.push({ ...after.ship, kind: 'ship' });
  return blasts;
}
