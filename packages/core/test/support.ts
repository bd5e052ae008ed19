import fc from 'fast-check';
import { GameError } from '../src';

export const TICK = { type: 'tick' } as const;

const DIRECTION_OF = { u: 'up', d: 'down', l: 'left', r: 'right' };

/** Move actions from letters, as in `'uulD'`. */
export const moves = (letters) =>
  [...letters.toLowerCase()].map((letter) => ({ type: 'move', direction: DIRECTION_OF[letter] }));
export const turn = (direction) => ({ type: 'turn', direction });
export const press = (control) => ({ type: 'press', control });
export const release = (control) => ({ type: 'release', control });
export const ticks = (count) => Array(count).fill(TICK);

export const reduceAll = (game, state, actions) =>
  actions.reduce((reached, action) => game.reduce(reached, action), state);

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export function deepFreeze(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

/** The `GameError` that `work` throws. Anything else fails the test. */
export function refusalOf(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof GameError) return error;
    throw error;
  }
  throw new Error('Nothing was refused');
}

/** Checks a property on the same cases in every run. */
export function check(property, numRuns = 50) {
  fc.assert(property, { seed: 1, numRuns });
}
