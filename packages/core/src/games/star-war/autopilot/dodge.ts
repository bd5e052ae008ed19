import { bombSpeed } from '../arcade';
import { BOMB_RADIUS, FIELD_WIDTH, SHIP_HEIGHT, SHIP_SPEED, SHIP_WIDTH, touches } from '../field';
import type { StarWarState } from '../state';
import type { Steering } from './aim';

/** Steering changes only on the beat, about as often as a quick player's could. */
export const BEAT_TICKS = 10;

const BEATS_AHEAD = 8;
const CLEARANCE = 4;
const STEERINGS: readonly Steering[] = [0, -1, 1];

/** Where a beat of steering leaves the ship, or undefined if a bomb hits it. Shields are not trusted. */
function fly(state: StarWarState, x: number, beat: number, steering: Steering): number | undefined {
  const speed = bombSpeed(state.level);
  for (let tick = beat * BEAT_TICKS + 1; tick <= (beat + 1) * BEAT_TICKS; tick++) {
    x = Math.max(SHIP_WIDTH / 2, Math.min(FIELD_WIDTH - SHIP_WIDTH / 2, x + steering * SHIP_SPEED));
    const ship = { x, y: state.ship.y };
    for (const bomb of state.bombs) {
      const fallen = { x: bomb.x, y: bomb.y + tick * speed };
      if (touches(fallen, BOMB_RADIUS + CLEARANCE, ship, SHIP_WIDTH, SHIP_HEIGHT)) return undefined;
    }
  }
  return x;
}

/** Whether the ship stays whole if it steers so for some beats and then waits. */
function isClear(state: StarWarState, steering: Steering, beats: number): boolean {
  let x: number | undefined = state.ship.x;
  for (let beat = 0; beat < BEATS_AHEAD && x !== undefined; beat++) {
    x = fly(state, x, beat, beat < beats ? steering : 0);
  }
  return x !== undefined;
}

/** The most beats that the ship can last from here, however it has to weave. */
function beatsSurvived(state: StarWarState, first: Steering): number {
  let places = [state.ship.x];
  for (let beat = 0; beat < BEATS_AHEAD; beat++) {
    const choices = beat === 0 ? [first] : STEERINGS;
    const onward = places.flatMap((x) => choices.flatMap((way) => fly(state, x, beat, way) ?? []));
    if (onward.length === 0) return beat;
    places = [...new Set(onward)];
  }
  return BEATS_AHEAD;
}

/** The wanted steering if that is safe; otherwise the simplest escape, in one straight run if any. */
export function dodge(state: StarWarState, wanted: Steering, present: Steering): Steering {
  if (state.bombs.length === 0) return wanted;
  const choices = [...new Set([wanted, 0, present, -1, 1] as const)];
  const straight = choices.find((steering) =>
    [1, 2, 3, 4].some((beats) => isClear(state, steering, beats)),
  );
  if (straight !== undefined) return straight;
  const survived = choices.map((steering) => beatsSurvived(state, steering));
  return choices[survived.indexOf(Math.max(...survived))];
}
