import { parseLurd } from '@gamelets/core/internal/games/sokoban/formats/lurd';
import { walkTo } from '@gamelets/core/internal/games/sokoban/paths';
import { sokoban, type SokobanAction, type SokobanState } from '@gamelets/core/sokoban';
import { neighbour } from '@gamelets/core/internal/grid';
import type { Level } from './levels/collection';

/**
 * The rest of a level's stored solution, if the boxes stand as they do before one of its pushes and
 * the player can walk there. It doesn't matter which box is which, or how they got there.
 */
export function restOfSolution(
  { board, solution }: Level,
  state: SokobanState,
): SokobanAction[] | undefined {
  if (!solution) return undefined;
  const actions = parseLurd(solution);
  const hasBox = new Set(state.boxes);
  let reached = sokoban.init({ level: board });
  let misplaced = reached.boxes.filter((cell) => !hasBox.has(cell)).length;
  const joins: { index: number; cell: number }[] = [];
  for (const [index, action] of actions.entries()) {
    const next = sokoban.reduce(reached, action);
    if (next.pushes > reached.pushes) {
      if (misplaced === 0) joins.push({ index, cell: reached.player });
      if (hasBox.has(next.player)) misplaced++;
      if (hasBox.has(neighbour(next, next.player, next.facing))) misplaced--;
    }
    reached = next;
  }
  // The latest first, since a solution may come back to a position.
  for (const { index, cell } of joins.reverse()) {
    const walk = walkTo(state, cell);
    if (walk) return [...walk, ...actions.slice(index)];
  }
  return undefined;
}
