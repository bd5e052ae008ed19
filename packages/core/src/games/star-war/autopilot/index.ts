import { isAssault } from '../assault/draft';
import type { StarWarAction } from '../rules';
import type { StarWarControl, StarWarState } from '../state';
import { steerToShot, wouldHit, type Steering } from './aim';
import { ASSAULT_BEAT_TICKS, steerAssault } from './assault';
import { BEAT_TICKS, dodge } from './dodge';
import { makeForecast } from './forecast';

const TICKS_BETWEEN_SHOTS = 15;
const AIM_EVERY_TICKS = 5;
const CONTROLS: readonly StarWarControl[] = ['left', 'right', 'fire'];

/** Makes a player of StarWar: a function from a state to the actions to play before the next tick. */
export function createAutopilot(): (state: StarWarState) => StarWarAction[] {
  let tick = -1;
  let nextShotTick = 0;
  let steering: Steering = 0;
  let heading: Steering = 0;

  return (state) => {
    if (state.outcome !== 'playing') return [];
    let fire = false;
    tick++;
    if (isAssault(state)) {
      fire = true;
      if (tick % ASSAULT_BEAT_TICKS === 0) steering = steerAssault(state, steering);
    } else if (tick % AIM_EVERY_TICKS === 0) {
      const forecast = makeForecast(state);
      fire = tick >= nextShotTick && !state.held.fire && wouldHit(forecast);
      if (fire) nextShotTick = tick + TICKS_BETWEEN_SHOTS;
      if (tick % BEAT_TICKS === 0) {
        steering = dodge(state, steerToShot(forecast, steering, heading), steering);
        heading = steering || heading;
      }
    }
    const wanted = { left: steering < 0, right: steering > 0, fire };
    return CONTROLS.filter((control) => wanted[control] !== state.held[control]).map((control) => ({
      type: wanted[control] ? 'press' : 'release',
      control,
    }));
  };
}
