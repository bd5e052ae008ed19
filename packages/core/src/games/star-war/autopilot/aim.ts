import {
  BULLET_SPEED,
  ENEMY_HEIGHT,
  GUN_OFFSET_X,
  SHIELD_BLOCK,
  SHIP_HEIGHT,
  SHIP_SPEED,
  SHIP_Y,
} from '../field';
import { traceBullet, type Forecast } from './forecast';

const MUZZLE_Y = SHIP_Y - SHIP_HEIGHT / 2;
const NEAR_ENOUGH = 24;
const LOOK_AHEAD_TICKS = 170;
const LOOK_EVERY_TICKS = 10;
// What speaks for or against a shot, in ticks of waiting for it.
const TICKS_PER_PIXEL_TRAVELLED = 0.15;
const TICKS_PER_PIXEL_OF_HEIGHT = 0.25;
const TICKS_FOR_TURNING_BACK = 40;
const TICKS_FOR_STARTING = 15;

/** Left, still or right. */
export type Steering = -1 | 0 | 1;

export function wouldHit(forecast: Forecast): boolean {
  const { x } = forecast.state.ship;
  return [x - GUN_OFFSET_X, x + GUN_OFFSET_X].some(
    (gun) => traceBullet(forecast, { x: gun, y: MUZZLE_Y }) !== undefined,
  );
}

/** The way to the best place to fire from: soon, near, at a low enemy, and with no shield above. */
export function steerToShot(forecast: Forecast, present: Steering, heading: Steering): Steering {
  const { state, fleets, doomed } = forecast;
  let [best, lowestCost]: [Steering, number] = [0, Infinity];
  state.enemies.forEach(({ id }, enemy) => {
    if (doomed.has(id)) return;
    for (let wait = 0; wait <= LOOK_AHEAD_TICKS; wait += LOOK_EVERY_TICKS) {
      const height = Math.max(0, MUZZLE_Y - fleets[wait][enemy].y - ENEMY_HEIGHT / 2);
      const { x } = fleets[wait + Math.ceil(height / BULLET_SPEED)][enemy];
      const travel = Math.max(0, Math.abs(x - state.ship.x) - NEAR_ENOUGH);
      if (travel > wait * SHIP_SPEED && wait < LOOK_AHEAD_TICKS) continue;

      const steering = travel === 0 ? 0 : x < state.ship.x ? -1 : 1;
      const cost =
        wait +
        travel * TICKS_PER_PIXEL_TRAVELLED +
        height * TICKS_PER_PIXEL_OF_HEIGHT +
        (steering * heading < 0 ? TICKS_FOR_TURNING_BACK : 0) +
        (steering !== present ? TICKS_FOR_STARTING : 0);
      if (cost >= lowestCost) continue;
      const firingX = travel === 0 ? state.ship.x : x;
      if (state.shields.some((block) => Math.abs(block.x - firingX) < SHIELD_BLOCK / 2 + 1))
        continue;
      [best, lowestCost] = [steering, cost];
    }
  });
  return best;
}
