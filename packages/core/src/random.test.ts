import { expect, test } from 'vitest';
import { roll, seedDice } from './random';

test('seeds that differ slightly start different sequences', () => {
  const seeds = ['', '\0', '\0\0', ...Array.from({ length: 5000 }, (_, day) => `day-${day}`)];
  const starts = seeds.map(seedDice).map((dice) => `${roll(dice, 2 ** 32)} ${roll(dice, 2 ** 32)}`);
  expect(new Set(starts).size).toBe(seeds.length);
});

test('the first roll is even over consecutive seeds', () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 12_000; seed++) counts[roll(seedDice(String(seed)), 6)]++;
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
