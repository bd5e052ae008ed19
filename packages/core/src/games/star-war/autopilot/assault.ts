import { flyBomb } from '../assault/bombs';
import { bossPlace } from '../assault/boss';
import {
  ASSAULT_BULLET_SPEED,
  ASSAULT_SHIP_SPEED,
  ASSAULT_SHIP_Y,
  ASSAULT_WIDTH,
  COCKPIT_SIZE,
  DROP_SPEED,
  RAM_RADIUS,
} from '../assault/field';
import { placeOf } from '../assault/raiders';
import type { AssaultState } from '../assault/draft';
import { BOMB_RADIUS, SHIP_WIDTH } from '../field';
import type { StarWarPoint } from '../pieces';
import type { Steering } from './aim';

export const ASSAULT_BEAT_TICKS = 5;

const BEATS_AHEAD = 18;
const FEWEST_BEATS_AHEAD = 4;
const TICKS_AHEAD = BEATS_AHEAD * ASSAULT_BEAT_TICKS;
const STEERINGS: readonly Steering[] = [0, -1, 1];
const LEFTMOST = SHIP_WIDTH / 2;
const RIGHTMOST = ASSAULT_WIDTH - SHIP_WIDTH / 2;
const NEAR_ENOUGH = 20;
const COMFORTABLE_GAP = 24;
const LONGEST_LEAD_TICKS = 150;
const DROP_IS_NEAR_TICKS = 110;
// What speaks against a route, in pixels of being off target for a beat.
const COST_OF_HIT = 100_000;
const COST_OF_PIXEL_TOO_CLOSE = 20;
const COST_OF_CHANGE = 25;

/** A stretch of the ship's row where it would be hit. */
interface Danger {
  readonly x: number;
  readonly reach: number;
}

/** The dangers at each coming tick, from what is in flight. It never reads the dice. */
function forecastDangers(state: AssaultState): Danger[][] {
  const dangers = Array.from({ length: TICKS_AHEAD + 1 }, (): Danger[] => []);
  const safeTicks = Math.max(state.safeTicks, state.assault.powers.shield);
  const mark = (tick: number, { x, y }: StarWarPoint, radius: number): void => {
    const reach = radius + COCKPIT_SIZE / 2;
    if (tick >= safeTicks && Math.abs(y - ASSAULT_SHIP_Y) <= reach)
      dangers[tick].push({ x, reach });
  };
  for (let bomb of state.bombs) {
    for (let tick = 1; tick <= TICKS_AHEAD; tick++) {
      bomb = flyBomb(bomb);
      mark(tick, bomb, BOMB_RADIUS);
    }
  }
  for (const diver of state.enemies.filter(({ phase }) => phase === 'diving')) {
    for (let tick = 1; tick <= TICKS_AHEAD; tick++) {
      mark(tick, placeOf(diver, diver.ticks + tick, 0), RAM_RADIUS);
    }
  }
  return dangers;
}

/** Where to be: under a drop that is near, else where a bullet will soonest meet an enemy. */
function chooseTarget({ ship, enemies, assault, internal }: AssaultState): number {
  const drop = assault.drops.find(
    ({ y }) => y < ship.y && ship.y - y < DROP_IS_NEAR_TICKS * DROP_SPEED,
  );
  if (drop) return drop.x;
  for (let lead = ASSAULT_BEAT_TICKS; lead <= LONGEST_LEAD_TICKS; lead += ASSAULT_BEAT_TICKS) {
    const waveTicks = internal.waveTicks + lead;
    const places = assault.boss
      ? [bossPlace(waveTicks)]
      : enemies.map((raider) => placeOf(raider, raider.ticks + lead, waveTicks));
    const met = places.find(({ x, y }) => {
      const travel = Math.max(0, Math.abs(x - ship.x) - NEAR_ENOUGH) / ASSAULT_SHIP_SPEED;
      const isInSight = x >= 0 && x <= ASSAULT_WIDTH && y > 0 && y < ship.y - SHIP_WIDTH;
      return isInSight && travel + (ship.y - y) / ASSAULT_BULLET_SPEED <= lead;
    });
    if (met) return met.x;
  }
  return ASSAULT_WIDTH / 2;
}

function costOfPlace(x: number, dangers: readonly Danger[]): number {
  let cost = 0;
  for (const danger of dangers) {
    const gap = Math.abs(x - danger.x) - danger.reach;
    cost += gap <= 0 ? COST_OF_HIT : Math.max(0, COMFORTABLE_GAP - gap) * COST_OF_PIXEL_TOO_CLOSE;
  }
  return cost;
}

/** The first beat of the cheapest route, by dynamic programming over the places at each beat. */
export function steerAssault(state: AssaultState, present: Steering): Steering {
  const dangers = forecastDangers(state);
  const target = chooseTarget(state);
  // Planning past the last danger would change little, and is most of the work.
  const lastDanger = dangers.map(({ length }) => length > 0).lastIndexOf(true);
  const beats = Math.max(FEWEST_BEATS_AHEAD, Math.ceil(lastDanger / ASSAULT_BEAT_TICKS));
  let routes = new Map([[state.ship.x, { first: present, cost: 0 }]]);
  for (let beat = 0; beat < beats; beat++) {
    const onward: typeof routes = new Map();
    for (const [start, route] of routes) {
      for (const steering of STEERINGS) {
        let [x, cost] = [start, route.cost];
        for (let tick = 1; tick <= ASSAULT_BEAT_TICKS; tick++) {
          x = Math.max(LEFTMOST, Math.min(RIGHTMOST, x + steering * ASSAULT_SHIP_SPEED));
          cost += costOfPlace(x, dangers[beat * ASSAULT_BEAT_TICKS + tick]);
        }
        cost += Math.max(0, Math.abs(x - target) - NEAR_ENOUGH);
        if (beat === 0 && steering !== present) cost += COST_OF_CHANGE;
        if (cost < (onward.get(x)?.cost ?? Infinity)) {
          onward.set(x, { first: beat === 0 ? steering : route.first, cost });
        }
      }
    }
    routes = onward;
  }
  return [...routes.values()].reduce((best, route) => (route.cost < best.cost ? route : best))
    .first;
}
