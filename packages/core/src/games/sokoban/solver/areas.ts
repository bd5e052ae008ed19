import type { Course } from './course';
import type { Maze } from './maze';
import { Position } from './position';

/** Where the player may be when a course begins: going backward, in any region around the goals. */
export function firstPlayers({ maze, isPulling }: Course): number[] {
  if (!isPulling) return [maze.player];
  const position = new Position(maze);
  const areas = new Areas(maze);
  position.place(maze.goals);
  position.settle(position.blocked.indexOf(0));
  areas.survey(position);
  const others = Array.from(areas.ends.subarray(0, areas.count), (start) => areas.cells[start]);
  return [position.anchor, ...others];
}

/** The separate stretches of free floor that the player can't reach. */
export class Areas {
  count = 0;
  /** Area `n`, from 1, is `cells` from `ends[n - 1]` up to `ends[n]`. */
  readonly cells: Int32Array;
  readonly ends: Int32Array;
  /** Each cell's area; 0 for boxes and the player's region. */
  readonly labels: Int32Array;

  constructor(private readonly maze: Maze) {
    this.cells = maze.budget.ints(maze.size);
    this.ends = maze.budget.ints(maze.size);
    this.labels = maze.budget.ints(maze.size);
  }

  survey(position: Position): void {
    const { cells, ends, labels } = this;
    const { next, size, budget } = this.maze;
    const { blocked, boxes, boxCount } = position;
    for (let index = 0; index < ends[this.count]; index++) labels[cells[index]] = 0;
    const total = size - 1 - boxCount - position.regionSize;
    let count = 0;
    let found = 0;
    // Every area touches a box, since the floor is all one piece.
    for (let side = 0; found < total; side++) {
      const seed = next[boxes[side >> 2] * 4 + (side & 3)];
      if (blocked[seed] || labels[seed] || position.canReach(seed)) continue;
      labels[seed] = ++count;
      cells[found++] = seed;
      for (let index = found - 1; index < found; index++) {
        for (let link = cells[index] * 4; link < cells[index] * 4 + 4; link++) {
          const neighbour = next[link];
          if (blocked[neighbour] || labels[neighbour]) continue;
          labels[neighbour] = count;
          cells[found++] = neighbour;
        }
      }
      ends[count] = found;
    }
    this.count = count;
    budget.steps += total * 2 + boxCount;
  }

  /** How many of the areas touch a box. */
  countAround(box: number): number {
    const { labels } = this;
    const { next } = this.maze;
    let count = 0;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      let first = box * 4;
      while (labels[next[first]] !== labels[next[link]]) first++;
      if (first === link && labels[next[link]]) count++;
    }
    return count;
  }
}
