import { describe, expect, test } from 'vitest';
import { bomb, bullet, formed, frozen, raider, withPower } from '../../../../test/assault';
import { after, eventsOf, until, wait } from '../../../../test/star-war';
import { TICK, press, release, ticks } from '../../../../test/support';

const bystander = raider(50, 100, { id: 1 });
const tap = [press('fire'), release('fire')];

/** The state with one more enemy, and a bullet on it. */
function aimedAt(state, fields = {}) {
  const target = raider(600, 300, fields);
  return { ...state, enemies: [bystander, target], bullets: [bullet(target)] };
}

test('the ship flies 600 a second and stays in the upright field', () => {
  const right = after(frozen(), press('right'));
  expect([10, 100].map((count) => wait(right, count).ship.x)).toEqual([420, 688]);
  expect(wait(after(frozen(), press('left')), 100).ship.x).toBe(32);
});

describe('the gun', () => {
  test('fires at once on a tap shorter than a tick, and a bullet climbs 800 a second', () => {
    expect(wait(after(frozen(), ...tap), 100).bullets).toMatchObject([{ x: 360, y: 822 - 800 }]);
  });

  test('fires every 250 ms, whether held or tapped wildly', () => {
    const tapping = Array(100).fill([...tap, TICK]);
    expect(eventsOf(frozen(), press('fire'), ...ticks(100))).toEqual(
      Array(5).fill({ type: 'fire' }),
    );
    expect(eventsOf(frozen(), ...tapping.flat())).toHaveLength(5);
  });

  test('keeps a tap made while it reloads', () => {
    expect(eventsOf(frozen(), ...tap, TICK, ...tap, ...ticks(99))).toHaveLength(2);
  });
});

describe('a kill', () => {
  test.each([
    ['drone', 1],
    ['fighter', 2],
    ['commander', 3],
  ])('of a %s takes %i hits and is worth as many points', (kind, hits) => {
    const { health } = formed(2).enemies.find((enemy) => enemy.kind === kind);
    const state = aimedAt(frozen(), { kind, health });
    const hail = { ...state, bullets: Array(hits + 1).fill(state.bullets[0]) };
    expect(eventsOf(hail, TICK)).toMatchObject([
      ...Array(hits - 1).fill({ type: 'hit', kind }),
      { type: 'kill', kind, points: hits, x: 600, y: 300 },
    ]);
    expect(after(hail, TICK).bullets).toHaveLength(1);
  });

  test('of a diver is worth double, past 9999 too', () => {
    expect(after(aimedAt(frozen({ score: 9999 }), { phase: 'diving' }), TICK).score).toBe(10_001);
  });

  test('chains with the one before, up to ×5', () => {
    let state = frozen();
    const scores = Array.from({ length: 6 }, () => (state = after(aimedAt(state), TICK)).score);
    expect(scores).toEqual([1, 3, 6, 10, 15, 20]);
  });

  test('chains 1.5 s after the last, and no later', () => {
    const first = after(aimedAt(frozen()), TICK);
    const chainAfter = (count) => eventsOf(aimedAt(wait(first, count - 1)), TICK)[0].chain;
    expect([150, 151].map(chainAfter)).toEqual([2, 1]);
  });

  test('now and then leaves a drop, of each power', () => {
    let state = frozen();
    const powers = [];
    for (let kill = 0; kill < 560; kill++) {
      state = after(aimedAt({ ...state, assault: { ...state.assault, drops: [] } }), TICK);
      powers.push(...state.assault.drops.map(({ power }) => power));
    }
    expect(new Set(powers)).toEqual(new Set(['spread', 'pierce', 'shield']));
    expect(powers.length).toBeLessThan(40);
  });
});

describe('a drop', () => {
  const falling = (x) => frozen({ assault: { drops: [{ x, y: 700, power: 'spread' }] } });

  test('that is caught lasts 8 s', () => {
    expect(eventsOf(falling(400), ...ticks(100))).toEqual([{ type: 'powerUp', power: 'spread' }]);
    const caught = until(falling(400), ({ assault }) => assault.powers.spread > 0).state;
    expect(until(caught, ({ assault }) => assault.powers.spread === 0).count).toBe(800);
  });

  test('that is missed leaves the field', () => {
    expect(wait(falling(420), 100).assault).toMatchObject({ drops: [], powers: { spread: 0 } });
  });

  test('of spread fires three ways', () => {
    const { bullets } = wait(after(frozen(withPower('spread')), ...tap), 10);
    expect(bullets.map(({ x }) => x)).toEqual([340, 360, 380]);
  });

  test('of pierce kills a whole column with one bullet', () => {
    const column = [200, 300, 400].map((y) => raider(360, y, { id: y, health: 3 }));
    const state = frozen({ enemies: [bystander, ...column], ...withPower('pierce') });
    expect(wait(after(state, ...tap), 100).enemies).toEqual([bystander]);
  });

  test('of shield stops a bomb and rams an enemy', () => {
    const enemies = [bystander, raider(360, 850)];
    const state = frozen({ enemies, bombs: [bomb(360, 850)], ...withPower('shield') });
    expect(eventsOf(state, ...ticks(5)).map(({ type }) => type)).toEqual([
      'kill',
      'shielded',
      'shielded',
    ]);
    expect(wait(state, 5)).toMatchObject({ lives: 3, enemies: [bystander], bombs: [] });
  });
});

describe('a hit on the ship', () => {
  test('counts on the cockpit, and not on a wing', () => {
    const eventsAt = (x) => eventsOf(frozen({ bombs: [bomb(x, 850)] }), TICK);
    expect([381, 382].map(eventsAt)).toEqual([[{ type: 'lifeLost', cause: 'bomb' }], []]);
  });

  test('costs one life, the powers and the chain, and clears the bombs', () => {
    const assault = { ...withPower('spread').assault, chain: 5, chainTicks: 99 };
    const enemies = [bystander, raider(360, 850)];
    const state = frozen({ enemies, bombs: [bomb(360, 850), bomb(9, 9)], assault });
    expect(eventsOf(state, TICK)[1]).toEqual({ type: 'lifeLost', cause: 'collision' });
    expect(after(state, TICK)).toMatchObject({
      lives: 2,
      bombs: [],
      assault: { chain: 0, powers: { spread: 0 } },
    });
  });

  test('brings two seconds of safety, with no new attack', () => {
    const hit = after(formed(19, { bombs: [bomb(360, 850)] }), TICK);
    const livesAfter = (count) =>
      after({ ...wait(hit, count), bombs: [bomb(360, 850)] }, TICK).lives;
    expect([198, 199].map(livesAfter)).toEqual([2, 1]);
    expect(eventsOf(hit, ...ticks(199))).toEqual([]);
  });

  test('by the last enemy, on the last life, ends the game in that wave', () => {
    const state = after(frozen({ enemies: [raider(360, 850)], lives: 1 }), TICK);
    expect(state).toMatchObject({ outcome: 'lost', level: 1 });
  });
});
