import { runToEnd } from '../../../search';
import { generate, type GenerateOptions } from './generate';
import type { GeneratedLevel } from './write';

export type { GenerateOptions, SokobanDifficulty } from './generate';
export type { GeneratedLevel } from './write';

/** Makes a solvable level. A seed gives the same one on every machine and in every release. */
export function generateLevel(options?: GenerateOptions): GeneratedLevel {
  return runToEnd(generate(options));
}
