/** A generator's place in its sequence. It is plain JSON, so keep it in your game's state. */
type Random = readonly [number, number, number, number];
/** Starts a sequence that is the same in every engine and release. `7` and `'7'` are one seed. */
declare function seedRandom(seed: string | number): Random;
/**
 * Draws a whole number from 0 up to, but not including, `below`, each as likely as the next.
 * Returns it with the generator to use for the next draw; the one passed in is not changed.
 */
declare function nextInteger(random: Random, below: number): [value: number, random: Random];

export { type Random, nextInteger, seedRandom };
