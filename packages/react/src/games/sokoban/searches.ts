// Fetched to generate a level, or for hints where a worker can't run. Both stand on the solver.
import { generate } from '@gamelets/core/internal/games/sokoban/generator/generate';
import type { GenerateOptions } from '@gamelets/core/sokoban/generator';
import { runInSlices } from '../../features/hints/slices';
import { generatedPars } from './generated-pars';

export { search } from '@gamelets/core/internal/games/sokoban/solver/search';

export async function generateBoard(
  options: GenerateOptions,
  signal = new AbortController().signal,
): Promise<string> {
  const { board, solution } = await runInSlices(generate(options), signal);
  generatedPars.set(board, solution.length);
  return board;
}
