import type { Maze } from './maze';
import type { Position } from './position';

const [HAD_PLAYER, HAD_BOX] = [1, 2];

/**
 * Novelty, as in width-based search. A position is novel if it is the first in its feature cell to
 * have a box, or let the player go, on some square. Following these crosses plateaus quickly.
 */
export class Novelty {
  private readonly seen = new Map<number, Int32Array>();

  constructor(private readonly maze: Maze) {}

  /** Records a position, and says whether it was novel. */
  record({ region, regionSize, boxes, boxCount }: Position, cell: number): boolean {
    let seen = this.seen.get(cell);
    if (!seen) this.seen.set(cell, (seen = this.maze.budget.ints(this.maze.size)));
    return mark(seen, region, regionSize, HAD_PLAYER) + mark(seen, boxes, boxCount, HAD_BOX) > 0;
  }
}

function mark(seen: Int32Array, squares: Int32Array, count: number, flag: number): number {
  let fresh = 0;
  for (let index = 0; index < count; index++) {
    fresh |= ~seen[squares[index]] & flag;
    seen[squares[index]] |= flag;
  }
  return fresh;
}
