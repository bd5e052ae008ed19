import { describe, expect, test } from 'vitest';
import { bullet, formed, frozen, raider, shipAt, watch, wave } from '../../../../test/assault';
import { after, eventsOf, until, wait } from '../../../../test/star-war';
import { checkSteps, subjectsOf } from '../../../../test/subjects';
import { TICK } from '../../../../test/support';
import { starWar } from '../rules';
import { divePath, pointOn } from './paths';

const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);
const isInField = ({ x, y }) => x > -25 && x < 745 && y > -20;
const inPhase = (state, phase) => state.enemies.filter((enemy) => enemy.phase === phase);
const ofType = (events, type) => events.filter((event) => event.type === type);

describe('a formation', () => {
  test('has a shape and paths that the seed decides', () => {
    const kinds = (read) => new Set(SEEDS.map((seed) => String(read(wave(2, {}, seed))))).size;
    expect(kinds(({ enemies }) => enemies.map(({ id }) => id))).toBeGreaterThan(3);
    expect(kinds(({ enemies }) => enemies[0].path.ys)).toBeGreaterThan(2);
  });

  test('flies in from outside, smoothly and well above the ship, to places that do not overlap', () => {
    for (const seed of SEEDS) {
      const start = wave(2, { safeTicks: 1e6 }, seed);
      expect(start.enemies.filter(isInField)).toEqual([]);
      let [lowest, longestStep] = [0, 0];
      const { state } = until(start, (next, last) => {
        next.enemies.forEach(({ x, y }, at) => {
          lowest = Math.max(lowest, y);
          const step = Math.hypot(x - last.enemies[at].x, y - last.enemies[at].y);
          longestStep = Math.max(longestStep, step);
        });
        return inPhase(next, 'entering').length === 0;
      });
      expect(lowest).toBeLessThan(700);
      expect(longestStep).toBeLessThan(20);
      expect(new Set(state.enemies.map(({ x, y }) => `${x},${y}`)).size).toBe(start.enemies.length);
      expect(state.enemies.every(({ x }) => x >= 32 && x <= 688)).toBe(true);
    }
  });

  test('when cleared brings the next wave, with a banner and new ids', () => {
    const last = raider(360, 300);
    const state = frozen({ enemies: [last], bullets: [bullet(last)] });
    expect(eventsOf(state, TICK).map(({ type }) => type)).toEqual(['kill', 'levelUp']);
    const next = after(state, TICK);
    expect(next).toMatchObject({ level: 2, bannerTicks: 100 });
    expect(next.enemies.map(({ id }) => id)).not.toContain(last.id);
  });
});

describe('a dive', () => {
  const warned = after(formed(1, shipAt(100)), TICK);
  const [{ id }] = inPhase(warned, 'warning');
  const diverOf = (state) => state.enemies.find((enemy) => enemy.id === id);

  test('comes 400 ms after its warning', () => {
    const { kind, x, y } = diverOf(warned);
    expect(eventsOf(formed(1), TICK)).toEqual([{ type: 'warning', kind, x, y }]);
    expect(until(warned, (state) => diverOf(state).phase === 'diving').count).toBe(40);
  });

  test('aims at where the ship was, and then comes back from above', () => {
    const fled = { ...wait(warned, 40), ...shipAt(600), safeTicks: 1e6 };
    const level = until(fled, (state) => diverOf(state).y >= 850).state;
    expect(diverOf(level).x).toBe(100);
    const back = until(level, (state) => diverOf(state).phase === 'entering').state;
    expect(isInField(diverOf(back))).toBe(false);
    const home = until(back, (state) => diverOf(state).phase === 'formation').state;
    expect(diverOf(home).y).toBe(diverOf(warned).y);
  });

  test.each([32, 688])('stays in sight on its way to a ship at x = %i', (x) => {
    const places = ['drone', 'fighter', 'commander'].flatMap((kind) =>
      [62, 360, 658].flatMap((start) => {
        const path = divePath(raider(start, 130, { kind }), x, 130);
        return Array.from({ length: 130 }, (_, ticks) => pointOn(path, ticks));
      }),
    );
    expect(places.filter((place) => !isInField(place))).toEqual([]);
  });
});

test('the last five charge, all of them at once', () => {
  const left = (count) => {
    const state = formed(1);
    return watch({ ...state, enemies: state.enemies.slice(0, count) }, 200);
  };
  expect(left(6).filter(({ type }) => type !== 'enemyFire')).toMatchObject([{ type: 'warning' }]);
  expect(ofType(left(5), 'charge')).toMatchObject([{ state: { assault: { isCharging: true } } }]);
  expect(ofType(left(5), 'warning')).toHaveLength(5);
});

test('later waves dive more often and throw more and faster bombs', () => {
  const [early, late] = [1, 19].map((level) => watch(formed(level), 1000));
  for (const type of ['warning', 'enemyFire']) {
    expect(ofType(late, type).length).toBeGreaterThan(2 * ofType(early, type).length);
  }
  expect([early, late].map((seen) => ofType(seen, 'enemyFire')[0].state.bombs[0].dy)).toEqual([
    4, 7,
  ]);
});

describe('a boss', () => {
  test('comes with every fifth wave, and is tougher each time', () => {
    const healths = [4, 5, 6, 10].map((level) => wave(level).assault.boss?.maxHealth);
    expect(healths).toEqual([undefined, 50, undefined, 65]);
  });

  test('warns 400 ms before each of its three patterns, while its escort holds still', () => {
    const seen = watch(wave(5), 1000);
    const warnings = ofType(seen, 'warning');
    expect(warnings.map(({ kind, state }) => `${kind} ${state.assault.boss.pattern}`)).toEqual([
      'boss fan',
      'boss stream',
      'boss wall',
    ]);
    for (const warning of warnings) {
      expect(seen[seen.indexOf(warning) + 1]).toMatchObject({
        type: 'enemyFire',
        tick: warning.tick + 40,
      });
    }
  });

  test('attacks more often below half health', () => {
    const volleys = (health) => {
      const boss = { ...wave(5).assault.boss, health };
      return ofType(watch(wave(5, { assault: { boss } }), 2000), 'enemyFire').length;
    };
    expect(volleys(24)).toBeGreaterThan(volleys(25));
  });

  test('outlasts its escort, loses 1 health a hit, and ends the wave when it dies', () => {
    const shot = (health) => {
      const boss = { ...wave(5).assault.boss, x: 360, y: 170, health };
      return frozen({ enemies: [], bullets: [bullet(boss)], assault: { boss } }, 5);
    };
    expect(eventsOf(shot(2), TICK)).toMatchObject([{ type: 'hit', kind: 'boss' }]);
    expect(after(shot(2), TICK)).toMatchObject({ level: 5, assault: { boss: { health: 1 } } });
    expect(eventsOf(shot(1), TICK)).toEqual([
      { type: 'kill', kind: 'boss', points: 50, x: 360, y: 170, chain: 1 },
      { type: 'levelUp', level: 6 },
    ]);
  });
});

test('invariants', () => {
  const subject = subjectsOf(starWar).find(({ name }) => name.includes('assault'));
  const isWhole = ({ x, y }) => Number.isInteger(x) && Number.isInteger(y);
  checkSteps(subject, (before, state, action) => {
    const { ship, enemies, bullets, bombs, assault } = state;
    const invariants = {
      shipInField: ship.x >= 32 && ship.x <= 688,
      wholePixels: [ship, ...enemies, ...bullets, ...bombs, ...assault.drops].every(isWhole),
      distinctIds: new Set(enemies.map(({ id }) => id)).size === enemies.length,
      noGoingBack: state.score >= before.score && state.lives <= before.lives,
      lostWithoutLives: (state.outcome === 'lost') === (state.lives === 0),
      onlyTicksMove: action === TICK || (ship === before.ship && enemies === before.enemies),
    };
    const broken = Object.keys(invariants).filter((name) => !invariants[name]);
    if (broken.length > 0) expect.fail(`Broken: ${broken}`);
  });
});
