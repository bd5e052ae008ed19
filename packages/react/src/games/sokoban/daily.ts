// Fetched for `daily`.
import type { SokobanOptions } from '@gamelets/core/sokoban';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import type { Options } from '../../player/game-types';
import { refuseBesideDaily } from '../../features/daily/seed';
import { generateBoard } from './searches';

/** The day's level is the one generated from its text. */
export async function optionsForDay(
  day: string,
  { difficulty, ...others }: Options,
): Promise<SokobanOptions> {
  if (Object.keys(others).length > 0) refuseBesideDaily(Object.keys(others));
  return { level: await generateBoard({ seed: day, difficulty: difficulty as SokobanDifficulty }) };
}
