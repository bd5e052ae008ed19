import {
  BULLET_RADIUS,
  BULLET_SPEED,
  ENEMY_HEIGHT,
  ENEMY_WIDTH,
  SAUCER_HEIGHT,
  SAUCER_WIDTH,
  SHIELD_BLOCK,
  findHit,
  touches,
} from '../field';
import { advanceFleet } from '../fleet';
import type { StarWarEnemy, StarWarPoint } from '../pieces';
import { draftOf, type StarWarState } from '../state';

const FORECAST_TICKS = 400;

/** Stands beside the enemies' ids as something to hit. */
export const SAUCER = -1;

/** What a sharp eye could tell from the screen. It never reads the dice. */
export interface Forecast {
  readonly state: StarWarState;
  /** The fleet after each number of ticks, if none of it were shot. */
  readonly fleets: readonly (readonly StarWarEnemy[])[];
  /** What the bullets in flight are going to hit. */
  readonly doomed: Set<number>;
}

export function makeForecast(state: StarWarState): Forecast {
  const draft = draftOf(state);
  const fleets = [draft.enemies];
  for (let tick = 1; tick <= FORECAST_TICKS; tick++) {
    if (tick > state.bannerTicks) advanceFleet(draft);
    fleets.push(draft.enemies);
  }
  const forecast = { state, fleets, doomed: new Set<number>() };
  for (const bullet of state.bullets) {
    const victim = traceBullet(forecast, bullet);
    if (victim !== undefined) forecast.doomed.add(victim);
  }
  return forecast;
}

/** What a bullet will hit that is not doomed already. */
export function traceBullet(forecast: Forecast, { x, y }: StarWarPoint): number | undefined {
  const { fleets, doomed } = forecast;
  const { shields, saucer } = forecast.state;
  for (let tick = 1; tick * BULLET_SPEED < y; tick++) {
    const bullet = { x, y: y - tick * BULLET_SPEED };
    const enemy = findHit(bullet, BULLET_RADIUS, fleets[tick], ENEMY_WIDTH, ENEMY_HEIGHT);
    if (enemy && !doomed.has(enemy.id)) return enemy.id;
    if (findHit(bullet, BULLET_RADIUS, shields, SHIELD_BLOCK, SHIELD_BLOCK)) return undefined;
    if (saucer && !doomed.has(SAUCER)) {
      const moved = { x: saucer.x + tick * saucer.speed, y: saucer.y };
      if (touches(bullet, BULLET_RADIUS, moved, SAUCER_WIDTH, SAUCER_HEIGHT)) return SAUCER;
    }
  }
  return undefined;
}
