// `@gamelets/core/random`: the games' generator as pure functions, for a host's own rules.
import { checkInteger, checkSeed, refuseOption } from './checks';
import { roll, seedDice, type Dice } from './random';

/** A generator's place in its sequence. It is plain JSON, so keep it in your game's state. */
export type Random = readonly [number, number, number, number];

/** How many different numbers one draw can give. */
const DRAW_RANGE = 0x1_0000_0000;

function isRandom(value: unknown): boolean {
  return Array.isArray(value) && value.length === 4 && value.every(Number.isInteger);
}

/** Starts a sequence that is the same in every engine and release. `7` and `'7'` are one seed. */
export function seedRandom(seed: string | number): Random {
  return seedDice(checkSeed(seed));
}

/**
 * Draws a whole number from 0 up to, but not including, `below`, each as likely as the next.
 * Returns it with the generator to use for the next draw; the one passed in is not changed.
 */
export function nextInteger(random: Random, below: number): [value: number, random: Random] {
  if (!isRandom(random)) {
    refuseOption('random', 'a generator from seedRandom or nextInteger', random);
  }
  checkInteger('below', below, 1, DRAW_RANGE);

  // Draws past the last whole multiple of `below` would favour the low numbers.
  const fairRange = DRAW_RANGE - (DRAW_RANGE % below);
  const dice: Dice = [...random];
  let drawn = roll(dice, DRAW_RANGE);
  while (drawn >= fairRange) drawn = roll(dice, DRAW_RANGE);
  return [drawn % below, dice];
}
