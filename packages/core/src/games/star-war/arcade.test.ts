import { describe, expect, test } from 'vitest';
import { after, enemy, nextFleetStep, scene, until, wait } from '../../../test/star-war';
import { TICK } from '../../../test/support';
import { starWar } from './rules';

const arcade = (fields = {}, seed = 0) => scene(fields, { mode: 'arcade', seed, lives: 9 });
const nextBomb = (state) => until({ ...state, bombs: [] }, ({ bombs }) => bombs.length > 0);

describe('enemies', () => {
  test.each([
    [0, 'commander', 3],
    [10, 'fighter', 2],
    [20, 'drone', 1],
    [30, 'drone', 1],
  ])('enemy %i is a %s worth %i', (id, kind, score) => {
    const { x, y, ...target } = arcade().enemies[id];
    expect(target.kind).toBe(kind);
    expect(after(arcade({ bullets: [{ x, y }] }), TICK).score).toBe(score);
  });

  test('they speed up as they thin out', () => {
    const pace = (count) =>
      nextFleetStep(nextFleetStep(arcade({ enemies: arcade().enemies.slice(0, count) })).state)
        .count;
    expect([40, 20, 1].map(pace)).toEqual([32, 20, 8]);
  });

  test('they hold their fire during the banner', () => {
    expect(nextBomb(starWar.init({ mode: 'arcade' })).count).toBe(100);
  });

  test('the lowest of a column fires, and the seed says which column', () => {
    const enemies = [enemy(200, 140), enemy(400, 140), enemy(200, 200)];
    const bombs = Array.from(
      { length: 20 },
      (_, seed) => nextBomb(arcade({ enemies }, seed)).state.bombs[0],
    );
    expect(new Set(bombs.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['200,223', '400,163']));
  });

  test('bombs come sooner and fall faster at higher levels', () => {
    const [low, high] = [1, 12].map((level) => nextBomb(arcade({ level })).state);
    expect(nextBomb(high).count).toBeLessThan(nextBomb(low).count);
    const fall = (state) => after(state, TICK).bombs[0].y - state.bombs[0].y;
    expect([fall(low), fall(high)]).toEqual([3, 6]);
  });
});

describe('bombs', () => {
  const onShip = { x: 640, y: 900 };

  test('a hit costs one life, clears the bombs and keeps the fleet', () => {
    const enemies = [enemy(200, 140)];
    expect(after(arcade({ enemies, bombs: [onShip, onShip, { x: 9, y: 9 }] }), TICK)).toMatchObject(
      { lives: 8, bombs: [], enemies },
    );
  });

  test('the ship is then safe for two seconds', () => {
    const hit = after(arcade({ bombs: [onShip] }), TICK);
    const livesAfter = (count) => after({ ...wait(hit, count), bombs: [onShip] }, TICK).lives;
    expect([livesAfter(198), livesAfter(199)]).toEqual([8, 7]);
  });

  test('a hit on the last life ends the game', () => {
    expect(after(arcade({ bombs: [onShip], lives: 1 }), TICK).outcome).toBe('lost');
  });

  test('a bomb that misses leaves the field', () => {
    const state = wait(arcade({ bombs: [{ x: 678, y: 880 }] }), 30);
    expect(state.lives).toBe(9);
    expect(state.bombs.filter(({ y }) => y > 800)).toEqual([]);
  });
});

describe('shields', () => {
  const lostBlocks = (state) =>
    arcade().shields.filter(
      (block) => !state.shields.some(({ x, y }) => x === block.x && y === block.y),
    );

  test('a bomb wears one block from the top', () => {
    const state = wait(arcade({ bombs: [{ x: 256, y: 750 }] }), 30);
    expect(lostBlocks(state)).toEqual([{ x: 256, y: 780 }]);
  });

  test('a bullet wears one block from below, and scores nothing', () => {
    const state = wait(arcade({ bullets: [{ x: 256, y: 890 }] }), 30);
    expect(lostBlocks(state)).toEqual([{ x: 256, y: 812 }]);
    expect(state).toMatchObject({ bullets: [], score: 0 });
  });

  test('an enemy crushes the blocks that it covers', () => {
    const { state } = nextFleetStep(arcade({ enemies: [enemy(236, 760)] }));
    expect(
      lostBlocks(state)
        .filter(({ y }) => y === 780)
        .map(({ x }) => x),
    ).toEqual([224, 240, 256, 272, 288]);
  });

  test('a new fleet brings new shields and clears the bombs', () => {
    const fields = {
      enemies: [enemy(640, 300)],
      bullets: [{ x: 640, y: 300 }],
      bombs: [{ x: 9, y: 9 }],
      shields: [],
    };
    expect(after(arcade(fields), TICK)).toMatchObject({
      level: 2,
      bombs: [],
      shields: arcade().shields,
    });
  });
});

describe('the saucer', () => {
  const arrival = (seed) => until(arcade({}, seed), ({ saucer }) => saucer);

  test('it comes after 12 s, crosses the whole field, leaves and comes again', () => {
    const { state, count } = arrival(0);
    expect(count).toBe(1200);
    const leaving = until(
      state,
      (next) => Math.abs(next.saucer.x - state.saucer.x) === 1280 + 72,
    ).state;
    const gone = after(leaving, TICK);
    expect(gone.saucer).toBeNull();
    expect(until(gone, ({ saucer }) => saucer).count).toBeGreaterThanOrEqual(1200);
  });

  test('the seed decides its side and its worth', () => {
    const saucers = Array.from({ length: 30 }, (_, seed) => arrival(seed).state.saucer);
    expect(new Set(saucers.map(({ speed }) => speed))).toEqual(new Set([-2, 2]));
    expect(new Set(saucers.map(({ points }) => points))).toEqual(new Set([10, 15, 20, 30]));
  });

  test('a hit takes the bullet and scores its points', () => {
    const saucer = { x: 50, y: 92, speed: 2, points: 15 };
    expect(after(arcade({ saucer, bullets: [{ x: 50, y: 110 }] }), TICK)).toMatchObject({
      saucer: null,
      bullets: [],
      score: 15,
    });
  });
});
