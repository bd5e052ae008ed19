// Finds the fewest moves that win each level of the campaign, and writes the pars and solutions.
import { CAMPAIGN } from '../src/games/sokoban/campaign';
import { createSolutionChecker } from '../src/games/sokoban/formats/solution-checker';
import { readLevel } from '../src/games/sokoban/level';
import { sokoban } from '../src/games/sokoban/rules';
import { Budget } from '../src/games/sokoban/solver/budget';
import { readMaze } from '../src/games/sokoban/solver/maze';
import { searchMoves } from '../src/games/sokoban/solver/move-search';
import { DIRECTIONS } from '../src/grid';
import { runToEnd } from '../src/search';
import { writeModule } from './write-module';

const MEMORY_LIMIT_MB = 2048;
const MAX_PAR = 1000;

/** The search has no limit on its work, so it ends only when no shorter win can exist. */
function findShortestSolution(level: string): string | undefined {
  const maze = runToEnd(readMaze(sokoban.init({ level }), new Budget(MEMORY_LIMIT_MB)));
  const steps = maze && runToEnd(searchMoves(maze, MAX_PAR + 1, Infinity)).steps;
  const playToWin = createSolutionChecker(readLevel(level));
  return steps && playToWin(steps.map((step) => DIRECTIONS[step][0]).join(''));
}

const solutions = CAMPAIGN.map((level, index) => {
  const solution = findShortestSolution(level);
  if (!solution) throw new Error(`Level ${index + 1} has no win within ${MAX_PAR} moves`);
  console.log(`Level ${index + 1}: par ${solution.length}`);
  return solution;
});

await writeModule(
  'campaign-pars.ts',
  `/** The fewest moves that win each level of the campaign, by its index. */
export const CAMPAIGN_PARS: readonly number[] = ${JSON.stringify(solutions.map(({ length }) => length))};`,
);
await writeModule(
  'campaign-solutions.ts',
  `/** A shortest way to win each level of the campaign. Only its test imports this. */
export const CAMPAIGN_SOLUTIONS: readonly string[] = ${JSON.stringify(solutions)};`,
);
