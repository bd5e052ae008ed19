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

  /** How many cells the walk found from a cell on, itself included. */
  private readonly descendants: Int32Array;

  constructor(private readonly maze: Maze) {
    const perCell = (): Int32Array => maze.budget.ints(maze.size);
    this.cells = perCell();
    this.order = perCell();
    this.low = perCell();
    this.parent = perCell();
    this.nextLink = perCell();
    this.component = perCell();
    this.descendants = perCell();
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
        this.descendants[cell] = size - order[cell] + 1;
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

  /** Into how many regions a box on this cell cuts the region. */
  piecesAround(box: number): number {
    let pieces = this.parent[box] === WALL ? 0 : 1;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      if (this.isCutOff(box, this.maze.next[link])) pieces++;
    }
    return pieces;
  }

  /** How many cells a player on `neighbour` can reach, with a box on `box`. */
  roomBeside(box: number, neighbour: number): number {
    const side = this.sideOf(box, neighbour);
    if (this.parent[side] === box) return this.descendants[side];
    let room = this.size - 1;
    for (let link = box * 4; link < box * 4 + 4; link++) {
      const other = this.maze.next[link];
      if (this.isCutOff(box, other)) room -= this.descendants[other];
    }
    return room;
  }

  private isCutOff(box: number, cell: number): boolean {
    return this.has(cell) && this.parent[cell] === box && this.component[cell] === cell;
  }
}
