import { describe, expect, test } from 'vitest';
import { after, enemy, scene, until, wait } from '../../../test/star-war';
import { checkSteps, subjectsOf } from '../../../test/subjects';
import { TICK, press, refusalOf, release } from '../../../test/support';
import { starWar } from './rules';

const shots = (count) => Array(count).fill({ x: 5, y: 800 });

describe('the ship', () => {
  test('it starts centred, 5 above the bottom, and a tick is 10 ms', () => {
    const state = starWar.init();
    expect(state.ship).toEqual({ x: 640, y: 960 - 5 - 56 / 2 });
    expect(starWar.summary(state)).toEqual({ outcome: 'playing', score: 0, level: 1, lives: 3 });
    expect(starWar.tickMs(state)).toBe(10);
  });

  test.each([
    ['left', 240, 32],
    ['right', 1040, 1248],
  ])('holding %s moves it 400 a second, as far as the edge', (control, x, edge) => {
    const moved = wait(after(scene(), press(control)), 100);
    expect(moved.ship.x).toBe(x);
    expect(wait(moved, 100).ship.x).toBe(edge);
    expect(wait(after(moved, release(control)), 100).ship.x).toBe(x);
  });

  test('left and right together cancel', () => {
    expect(wait(after(scene(), press('left'), press('right')), 10).ship.x).toBe(640);
  });

  test('a repeated press and a stray release have no effect', () => {
    const state = after(scene(), press('fire'));
    expect(after(state, press('fire'), release('left'))).toBe(state);
  });
});

describe('bullets', () => {
  test('a pair leaves (±12, −28) from the ship at once and climbs 400 a second', () => {
    const fired = after(scene(), press('fire'));
    expect(fired.bullets).toEqual([
      { x: 628, y: 899 },
      { x: 652, y: 899 },
    ]);
    expect(wait(fired, 100).bullets[0]).toEqual({ x: 628, y: 499 });
  });

  test('holding fires again every 250 ms', () => {
    const fired = after(scene(), press('fire'));
    expect([24, 25, 49, 50].map((count) => wait(fired, count).bullets.length)).toEqual([
      2, 4, 4, 6,
    ]);
  });

  test('a tap shorter than a tick fires one pair', () => {
    expect(wait(after(scene(), press('fire'), release('fire')), 60).bullets).toHaveLength(2);
  });

  test('a pair fires only with 8 or fewer in flight', () => {
    expect(after(scene({ bullets: shots(8) }), press('fire')).bullets).toHaveLength(10);
    expect(wait(after(scene({ bullets: shots(9) }), press('fire')), 30).bullets).toHaveLength(9);
  });

  test('bullets never hit each other, and vanish past the top', () => {
    const state = scene({ bullets: shots(2) });
    expect(wait(state, 200).bullets).toEqual([
      { x: 5, y: 0 },
      { x: 5, y: 0 },
    ]);
    expect(wait(state, 201).bullets).toEqual([]);
  });
});

describe('hits', () => {
  const enemies = [enemy(100, 200), enemy(640, 300, 'commander'), enemy(100, 400)];

  test('one bullet and one enemy vanish, for 1 point', () => {
    const bullets = [
      { x: 628, y: 324 },
      { x: 652, y: 324 },
    ];
    expect(after(scene({ enemies, bullets }), TICK)).toMatchObject({
      enemies: [enemies[0], enemies[2]],
      bullets: [{ x: 652, y: 320 }],
      score: 1,
    });
  });

  test.each([
    [28, 0, 1],
    [29, 0, 0],
    [-28, 0, 1],
    [0, 23, 1],
    [0, 24, 0],
    [0, -23, 1],
    [27, 22, 1],
    [28, 23, 0],
  ])('a bullet of radius 3 at (%i, %i) from a 50×40 enemy scores %i', (dx, dy, score) => {
    const bullets = [{ x: 640 + dx, y: 304 + dy }];
    expect(after(scene({ enemies, bullets }), TICK).score).toBe(score);
  });

  test('each enemy of a fleet can be hit', () => {
    for (const target of scene().enemies) {
      const state = after(scene({ bullets: [{ x: target.x, y: target.y }] }), TICK);
      expect(state.enemies).toEqual(scene().enemies.filter(({ id }) => id !== target.id));
    }
  });

  test('the score stops at 9999', () => {
    const state = after(scene({ enemies, bullets: [{ x: 640, y: 300 }], score: 9999 }), TICK);
    expect(state).toMatchObject({ score: 9999, enemies: [enemies[0], enemies[2]] });
  });
});

describe('levels and lives', () => {
  const newFleet = { enemies: starWar.init().enemies, bullets: [], bannerTicks: 100 };
  const lastHit = { enemies: [enemy(640, 300)], bullets: [{ x: 640, y: 300 }, ...shots(1)] };

  test('a cleared fleet raises the level, at most to 99, and clears the bullets', () => {
    expect(after(scene(lastHit), TICK)).toMatchObject({ ...newFleet, level: 2, lives: 3 });
    expect(after(scene({ ...lastHit, level: 99 }), TICK)).toMatchObject({ ...newFleet, level: 99 });
  });

  test('a lower edge past y = 884 costs a life and brings a whole fleet at the same level', () => {
    const at = (y) => after(scene({ enemies: [enemy(640, y)], bullets: shots(1), level: 5 }), TICK);
    expect(at(864).lives).toBe(3);
    expect(at(865)).toMatchObject({ ...newFleet, level: 5, lives: 2 });
  });

  test('with no input a life is lost about every 37 s, and the third ends the game', () => {
    let state = starWar.init();
    for (const outcome of ['playing', 'playing', 'lost']) {
      const loss = until(state, (next) => next.lives < state.lives);
      expect(Math.round(loss.count / 100)).toBe(37);
      expect(loss.state.outcome).toBe(outcome);
      state = loss.state;
    }
    expect(after(state, TICK, press('fire'))).toBe(state);
  });
});

test.each([
  [{ lives: 0 }, 'lives must be a whole number from 1 to 99, not 0'],
  [{ lives: 100 }, 'not 100'],
  [{ lives: NaN }, 'not NaN'],
  [{ mode: 'hard' }, 'mode must be "classic" or "arcade" or "assault", not "hard"'],
  [{ seed: {} }, 'seed'],
])('bad options name their cause: %#', (options, cause) => {
  const error = refusalOf(() => starWar.init(options));
  expect(error.code).toBe('invalid-option');
  expect(error.message).toContain(cause);
});

const fleetSubjects = subjectsOf(starWar).filter(({ name }) => !name.includes('assault'));

test.each(fleetSubjects)('invariants of $name', (subject) => {
  const isTopFirst = (items) => items.every(({ y }, at) => at === 0 || items[at - 1].y <= y);
  const isWhole = ({ x, y }) => Number.isInteger(x) && Number.isInteger(y);
  checkSteps(subject, (before, state, action) => {
    const { ship, enemies, bullets, bombs, shields, saucer } = state;
    const invariants = {
      shipInField: ship.x >= 32 && ship.x <= 1248,
      fleetInField: enemies.length > 0 && enemies.every(({ x }) => x >= 25 && x <= 1255),
      sorted: isTopFirst(enemies) && isTopFirst(shields),
      wholePixels: [ship, ...enemies, ...bullets, ...bombs].every(isWhole),
      fewBullets: bullets.length <= 10,
      noGoingBack: state.score >= before.score && state.lives <= before.lives,
      lostWithoutLives: !!state.timed?.reason || (state.outcome === 'lost') === (state.lives === 0),
      onlyTicksMove: action === TICK || (ship === before.ship && enemies === before.enemies),
      classicIsPlain: state.mode === 'arcade' || (!saucer && bombs.length + shields.length === 0),
    };
    const broken = Object.keys(invariants).filter((name) => !invariants[name]);
    if (broken.length > 0) expect.fail(`Broken: ${broken}`);
  });
});
