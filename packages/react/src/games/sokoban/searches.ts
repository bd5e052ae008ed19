// Fetched to generate a level, or for hints where a worker can't run. Both stand on the solver.
export { generate } from '@gamelets/core/internal/games/sokoban/generator/generate';
export { search } from '@gamelets/core/internal/games/sokoban/solver/search';
