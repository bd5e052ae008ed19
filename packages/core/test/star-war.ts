import { starWar } from '../src';
import { TICK, reduceAll, ticks } from './support';

export const after = (state, ...actions) => reduceAll(starWar, state, actions);
export const wait = (state, count) => reduceAll(starWar, state, ticks(count));
export const enemy = (x, y, kind = 'drone') => ({ id: 0, kind, x, y });

/** A game whose banner has just gone, with some fields replaced. */
export const scene = (fields = {}, options = {}) => ({
  ...starWar.init(options),
  bannerTicks: 0,
  ...fields,
});

/** Ticks until `isReached` holds, and counts them. */
export function until(state, isReached) {
  for (let count = 1; count <= 20_000; count++) {
    const next = starWar.reduce(state, TICK);
    if (isReached(next, state)) return { state: next, count };
    state = next;
  }
  throw new Error('Not reached in 200 s');
}

export const nextFleetStep = (state) => until(state, (next, last) => next.enemies !== last.enemies);

/** All that happens while some actions are played. */
export const eventsOf = (state, ...actions) =>
  actions.flatMap((action) => {
    const before = state;
    state = starWar.reduce(before, action);
    return starWar.events(before, action, state);
  });
