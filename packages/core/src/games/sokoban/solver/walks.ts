import { WALL, type Maze } from './maze';

/** Shortest walks from one cell, by breadth-first search. */
export class Walks {
  /** One more than the steps to each cell; 0 where the player can't go. */
  private readonly depths: Int32Array;
  private readonly queue: Int32Array;
  private count = 0;

  constructor(private readonly maze: Maze) {
    this.depths = maze.budget.ints(maze.size);
    this.queue = maze.budget.ints(maze.size);
  }

  /** Measures the walks from `origin`, going no farther than `until` if that is given. */
  measure(blocked: Int32Array, origin: number, until = WALL): void {
    const { depths, queue } = this;
    const { next, budget } = this.maze;
    for (let index = 0; index < this.count; index++) depths[queue[index]] = 0;
    let count = 1;
    queue[0] = origin;
    depths[origin] = 1;
    for (let index = 0; index < count && !depths[until]; index++) {
      const cell = queue[index];
      for (let link = cell * 4; link < cell * 4 + 4; link++) {
        const neighbour = next[link];
        if (blocked[neighbour] || depths[neighbour]) continue;
        depths[neighbour] = depths[cell] + 1;
        queue[count++] = neighbour;
      }
    }
    this.count = count;
    budget.steps += count * 2;
  }

  /** -1 out of reach. */
  stepsTo(cell: number): number {
    return this.depths[cell] - 1;
  }

  /** A direction from `cell` toward the origin: `heading` if it will do, to spare a turn. */
  wayBack(cell: number, heading = 0): number {
    let direction = heading;
    while (this.depths[this.maze.next[cell * 4 + direction]] !== this.depths[cell] - 1) {
      direction = (direction + 1) % 4;
    }
    return direction;
  }
}
