import { expect, test } from 'vitest';
import { nextInteger, seedRandom } from '@gamelets/core/random';

function draw(random, below, count) {
  return Array.from({ length: count }, () => {
    const [value, next] = nextInteger(random, below);
    random = next;
    return value;
  });
}

test("a seed's numbers never change, since hosts' replays depend on them", () => {
  expect(draw(seedRandom('gamelets'), 1000, 8)).toEqual([202, 407, 673, 951, 216, 420, 762, 847]);
});

test('a number and its text are one seed', () => {
  expect(seedRandom(7)).toEqual(seedRandom('7'));
  expect(seedRandom(7)).not.toEqual(seedRandom(8));
});

test('a draw leaves its generator alone, and the next one survives JSON', () => {
  const [, next] = nextInteger(Object.freeze(seedRandom(1)), 6);
  expect(draw(JSON.parse(JSON.stringify(next)), 6, 20)).toEqual(
    draw(seedRandom(1), 6, 21).slice(1),
  );
});

test('a range near the largest favours no part of itself', () => {
  const third = 2 ** 30;
  const low = draw(seedRandom(1), 3 * third, 3000).filter((value) => value < third);
  expect(Math.abs(low.length - 1000)).toBeLessThan(100);
});

test.each([0, -1, 1.5, NaN, 2 ** 32 + 1, '6', undefined])('below = %s is refused', (below) => {
  expect(() => nextInteger(seedRandom(1), below)).toThrow(/^below must be a whole number from 1/);
});

test.each([NaN, null, {}, 'x'.repeat(257)])('bad seed %# is refused', (seed) => {
  expect(() => seedRandom(seed)).toThrow(/^seed must be/);
});

test('a seed or a whole result in place of the generator is refused', () => {
  for (const wrong of [7, nextInteger(seedRandom(1), 6)]) {
    expect(() => nextInteger(wrong, 6)).toThrow(/^random must be a generator from seedRandom/);
  }
});
