/**
 * The four words of an SFC32 generator. It uses 32-bit integer operations only, which every
 * engine computes alike. Replays depend on each number drawn, so this file can never change.
 */
export type RandomState = readonly [number, number, number, number];

/** A working copy of a `RandomState`, which `roll` advances in place. */
export type Dice = [number, number, number, number];

const WARM_UP_ROLLS = 16;

/** A whole number from 0 up to, but not including, `sides`. */
export function roll(dice: Dice, sides: number): number {
  const [a, b, c, counter] = dice;
  const drawn = (a + b + counter) | 0;
  dice[0] = b ^ (b >>> 9);
  dice[1] = (c + (c << 3)) | 0;
  dice[2] = (((c << 21) | (c >>> 11)) + drawn) | 0;
  dice[3] = (counter + 1) | 0;
  return (drawn >>> 0) % sides;
}

export function seedDice(seed: string): Dice {
  const dice: Dice = [1, 2, 3, seed.length];
  for (let index = 0; index < seed.length + WARM_UP_ROLLS; index++) {
    if (index < seed.length) dice[2] ^= Math.imul(seed.charCodeAt(index), 0x9e3779b1);
    roll(dice, 1);
  }
  return dice;
}
