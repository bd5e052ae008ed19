import type { SokobanOptions } from '@gamelets/core/sokoban';
import type { SokobanDifficulty } from '@gamelets/core/sokoban/generator';
import type { Options } from '../../player/game-types';
import { refuseBesideDaily } from '../../features/daily/seed';

/** The day's level is the one generated from its text. */
export async function optionsForDay(
  day: string,
  { difficulty, ...others }: Options,
): Promise<SokobanOptions> {
  if (Object.keys(others).length > 0) refuseBesideDaily(Object.keys(others));
  const { generateBoard } = await import('./searches');
  return { level: await generateBoard({ seed: day, difficulty: difficulty as SokobanDifficulty }) };
}
