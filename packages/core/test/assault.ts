import { starWar } from '../src';
import { after } from './star-war';
import { TICK } from './support';

/** The first moment of a wave of assault mode, with its banner gone and some fields replaced. */
export function wave(level, fields = {}, seed = 0) {
  const first = starWar.init({ mode: 'assault', seed });
  const start = level === 1 ? first : after({ ...first, level: level - 1, enemies: [] }, TICK);
  const assault = { ...start.assault, ...fields.assault };
  return { ...start, bannerTicks: 0, ...fields, assault };
}

/** A wave whose enemies are all in their places. */
export function formed(level, fields = {}, seed = 0) {
  const state = wave(level, fields, seed);
  const enemies = state.enemies.map((raider) => ({ ...raider, phase: 'formation', ticks: 0 }));
  return { ...state, enemies };
}

/** A wave in which nothing but the ship, its bullets and drops moves: its banner never ends. */
export const frozen = (fields = {}, level = 1) => wave(level, { bannerTicks: 1e6, ...fields });

export function raider(x, y, fields = {}) {
  return {
    ...wave(1).enemies[0],
    kind: 'drone',
    health: 1,
    phase: 'formation',
    x,
    y,
    ticks: 0,
    ...fields,
  };
}

export const shipAt = (x) => ({ ship: { x, y: 850 } });
export const bullet = ({ x, y }) => ({ x, y, dx: 0, dy: -8 });
export const bomb = (x, y) => ({ x, y, dx: 0, dy: 4, fromX: x, ticks: 0 });
export const withPower = (power) => ({
  assault: { powers: { spread: 0, pierce: 0, shield: 0, [power]: 800 } },
});

/** The events of some ticks in which the ship can't be hurt, each with its tick and state. */
export function watch(state, count) {
  const seen = [];
  for (let tick = 1; tick <= count; tick++) {
    const before = { ...state, ship: { x: state.ship.x, y: 5000 } };
    state = starWar.reduce(before, TICK);
    for (const event of starWar.events(before, TICK, state)) seen.push({ ...event, tick, state });
  }
  return seen;
}
