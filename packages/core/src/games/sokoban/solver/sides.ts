import { WALL, type Maze } from './maze';

/**
 * Biconnected components (Hopcroft and Tarjan). One pass over a region answers, for a box on any
 * of its cells, which sides of that box the player can walk between.
 */
export class Sides {
  /** How many cells the region has. */
  size = 0;
  /** The region's cells, in the order of a depth-first walk. */
  readonly cells: Int32Array;
  /** A cell's place in `cells`, from 1; 0 outside the region. */
  private readonly order: Int32Array;
  private readonly low: Int32Array;
  private readonly parent: Int32Array;
  private readonly nextLink: Int32Array;
  /** The component of the edge to a cell's parent. */
  private readonly component: Int32Array;

  constructor(private readonly maze: Maze) {
    const perCell = (): Int32Array => maze.budget.ints(maze.size);
    this.cells = perCell();
    this.order = perCell();
    this.low = perCell();
    this.parent = perCell();
    this.nextLink = perCell();
    this.component = perCell();
  }

  /** Studies the region around `root`. */
  survey(blocked: Int32Array, root: number): void {
    const { cells, order, low, parent, nextLink, component } = this;
    const { next, budget } = this.maze;
    for (let index = 0; index < this.size; index++) order[cells[index]] = 0;
    let size = 1;
    let cell = root;
    let link = root * 4;
    let lowest = 1;
    cells[0] = root;
    order[root] = 1;
    parent[root] = WALL;
    while (cell !== WALL) {
      if (link === cell * 4 + 4) {
        low[cell] = lowest;
        cell = parent[cell];
        link = nextLink[cell];
        if (low[cell] < lowest) lowest = low[cell];
        continue;
      }
      const neighbour = next[link++];
      if (blocked[neighbour]) continue;
      if (order[neighbour] === 0) {
        nextLink[cell] = link;
        low[cell] = lowest;
        parent[neighbour] = cell;
        cell = cells[size++] = neighbour;
        lowest = order[cell] = size;
        link = cell * 4;
      } else if (order[neighbour] < lowest) lowest = order[neighbour];
    }
    for (let index = 1; index < size; index++) {
      const child = cells[index];
      component[child] = low[child] >= order[parent[child]] ? child : component[parent[child]];
    }
    this.size = size;
    budget.steps += size * 3;
  }

  has(cell: number): boolean {
    return this.order[cell] > 0;
  }

  /** Equal for two free neighbours of `box` just when the player can walk between them. */
  sideOf(box: number, neighbour: number): number {
    return this.component[this.order[neighbour] > this.order[box] ? neighbour : box];
  }
}
