import { checkChoice, checkSeed, givenOptions } from '../../../checks';
import { seedDice } from '../../../random';
import type { Search } from '../../../search';
import { evolvePuzzle, type Recipe } from './evolve';
import { pick } from './room';
import { writeLevel, type GeneratedLevel } from './write';

// A seed gives the same level in every release, so no number or order of choices in this folder
// may ever change. A better generator has to be a new difficulty or a new function.

/** How hard a generated level is. */
export type SokobanDifficulty = 'easy' | 'medium' | 'hard';

/** Which level to make. */
export interface GenerateOptions {
  /** Any text or number, such as today's date. Default: 0. */
  readonly seed?: string | number;
  /** Default: `'medium'`. */
  readonly difficulty?: SokobanDifficulty;
}

const RECIPES: Readonly<Record<SokobanDifficulty, readonly Recipe[]>> = {
  easy: [
    { boxes: 2, cells: 22, minDepth: 22, depth: 28, roomSteps: 2000, steps: 50_000 },
    { boxes: 3, cells: 24, minDepth: 24, depth: 30, roomSteps: 4000, steps: 80_000 },
  ],
  medium: [
    { boxes: 3, cells: 28, minDepth: 48, depth: 60, roomSteps: 8000, steps: 300_000 },
    { boxes: 4, cells: 28, minDepth: 48, depth: 60, roomSteps: 15_000, steps: 400_000 },
  ],
  hard: [
    { boxes: 4, cells: 32, minDepth: 80, depth: 140, roomSteps: 20_000, steps: 1_500_000 },
    { boxes: 5, cells: 30, minDepth: 80, depth: 140, roomSteps: 25_000, steps: 1_500_000 },
  ],
};

/** `generateLevel` in slices. */
export function* generate(options: GenerateOptions = {}): Search<GeneratedLevel> {
  const { seed, difficulty = 'medium' } = givenOptions(options, ['seed', 'difficulty']);
  checkChoice('difficulty', difficulty, Object.keys(RECIPES));
  const dice = seedDice(`${difficulty} ${checkSeed(seed)}`);
  return writeLevel(yield* evolvePuzzle(dice, pick(dice, RECIPES[difficulty])));
}
