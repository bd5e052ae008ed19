import { expect, test } from 'vitest';
import { enemy, nextFleetStep, scene, until, wait } from '../../../test/star-war';
import { restart, startRun } from '../../run';
import { starWar } from './rules';

/** Where the first enemy is after each of the fleet's next steps. */
function path(state, steps) {
  return Array.from({ length: steps }, () => {
    state = nextFleetStep(state).state;
    return [state.enemies[0].x, state.enemies[0].y];
  });
}

test('a fleet is 10×4 enemies of 50×40, gaps 50 and 20, centred, its top at 120', () => {
  const left = (1280 - (10 * 50 + 9 * 50)) / 2;
  expect(starWar.init().enemies).toMatchObject(
    Array.from({ length: 40 }, (_, id) => ({
      id,
      x: left + (id % 10) * (50 + 50) + 25,
      y: 120 + Math.floor(id / 10) * (40 + 20) + 20,
    })),
  );
});

test('the fleet waits for a banner of one second, then steps every 100 ms', () => {
  expect(until(starWar.init(), (state) => state.bannerTicks === 0).count).toBe(100);
  const first = nextFleetStep(starWar.init());
  expect(first.count).toBe(110);
  expect(nextFleetStep(first.state).count).toBe(10);
  expect(nextFleetStep(wait(scene({ enemies: [enemy(640, 140)] }), 10)).count).toBe(10);
});

test('it steps 20 rightward first; within 70 of a side it drops 20 and turns', () => {
  expect(path(scene({ enemies: [enemy(1190, 140)] }), 3)).toEqual([
    [1210, 140],
    [1210, 160],
    [1190, 160],
  ]);
  expect(path(scene({ enemies: [enemy(1209, 140)] }), 1)).toEqual([[1229, 140]]);
  expect(path(scene({ enemies: [enemy(90, 140), enemy(1210, 140)] }), 4)).toEqual([
    [90, 160],
    [70, 160],
    [70, 180],
    [90, 180],
  ]);
});

test('only living enemies turn the fleet', () => {
  const lastX = (enemies) =>
    until(scene({ enemies }), (state) => state.enemies[0].y > 140).state.enemies[0].x;
  expect(lastX(scene().enemies)).toBe(310);
  expect(lastX(scene().enemies.slice(0, 1))).toBe(1210);
});

test('each level adds 2 to the side step and 1 to the drop', () => {
  expect(path(scene({ enemies: [enemy(1190, 140)], level: 4 }), 2)).toEqual([
    [1216, 140],
    [1216, 163],
  ]);
});

test('at level 99 a side step is shortened to stay in the field', () => {
  const [right, , , left] = path(scene({ level: 99 }), 4);
  expect(right[0] + 900 + 25).toBe(1280);
  expect(left[0] - 25).toBe(0);
});

test('a new fleet goes rightward first, whichever way the last one went', () => {
  const turned = nextFleetStep(scene({ enemies: [enemy(1210, 860)] })).state;
  expect(turned.lives).toBe(2);
  expect(path(turned, 1)).toEqual([[210, 140]]);
});

test('a new game resets the speed', () => {
  const run = { ...startRun(starWar), state: scene({ level: 30 }) };
  expect(path(restart(run).state, 1)).toEqual([[210, 140]]);
});
