import { snake } from '../src';
import { createAutopilot } from '../src/games/snake/autopilot';
import { TICK } from './support';

/** Lets the autopilot play, calling `inspect(before, after)` on each step. Returns the last state. */
export function flySnake(options, maxSteps, inspect?) {
  const autopilot = createAutopilot();
  let state = snake.init(options);
  for (let step = 0; step < maxSteps && state.outcome === 'playing'; step++) {
    const before = autopilot(state).reduce(snake.reduce, state);
    state = snake.reduce(before, TICK);
    inspect?.(before, state);
  }
  return state;
}
