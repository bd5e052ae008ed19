import type { Maze } from './maze';
import type { Position } from './position';
import { Sides } from './sides';

/**
 * Macro moves: everywhere that one box can be pushed, or pulled, while the others stand still.
 * A breadth-first search over the box's cell and the side that the player is on.
 */
export class Hauls {
  readonly sides: Sides;
  count = 0;
  /** `cell * 4 + direction` from the box to the player, fewest pushes first. */
  readonly stops: Int32Array;
  readonly lengths: Int32Array;
  /** The index of the stop before. */
  readonly previous: Int32Array;
  /** For each cell, one bit for each direction in which the player has stood. */
  private readonly seen: Int32Array;
  /** The same, for each stop. */
  private readonly stances: Int32Array;

  constructor(private readonly maze: Maze) {
    const { budget, size } = maze;
    this.sides = new Sides(maze);
    this.stops = budget.ints(size * 4);
    this.lengths = budget.ints(size * 4);
    this.previous = budget.ints(size * 4);
    this.stances = budget.ints(size * 4);
    this.seen = budget.ints(size);
  }

  clear(): void {
    for (let index = 0; index < this.count; index++) this.seen[this.stops[index] >> 2] = 0;
    this.count = 0;
  }

  private start(cell: number, direction: number): void {
    if (this.sides.has(this.maze.next[cell * 4 + direction])) this.add(cell, direction, 0, -1);
  }

  /** Starts a box on `cell` with the player on any side. `sides` must have been surveyed. */
  startAround(cell: number): void {
    for (let direction = 0; direction < 4; direction++) this.start(cell, direction);
  }

  /** Finds the stops of one box in a settled position, the first being where it stands. */
  lift(position: Position, box: number, isPulling: boolean, allowed?: Int32Array): void {
    position.blocked[box] = 0;
    this.sides.survey(position.blocked, box);
    position.blocked[box] = 1;
    this.clear();
    this.start(box, position.sideReached(box));
    this.spread(isPulling, allowed);
  }

  /** Flags the cells that boxes can get to from `origins`, past walls and `blocked` cells. */
  cover(
    blocked: Int32Array,
    origins: readonly number[],
    isPulling: boolean,
    flags: Int32Array,
  ): void {
    for (const root of origins) {
      if (blocked[root] || flags[root]) continue;
      this.sides.survey(blocked, root);
      this.clear();
      for (const origin of origins) if (this.sides.has(origin)) this.startAround(origin);
      this.spread(isPulling);
      for (let index = 0; index < this.count; index++) flags[this.stops[index] >> 2] = 1;
    }
  }

  /** Finds every stop, keeping the box to the cells that are `allowed`. */
  spread(isPulling: boolean, allowed?: Int32Array): void {
    const { sides, stops, stances, lengths } = this;
    const { next, budget } = this.maze;
    for (let index = 0; index < this.count; index++) {
      const cell = stops[index] >> 2;
      for (let direction = 0; direction < 4; direction++) {
        if (!(stances[index] & (1 << direction))) continue;
        const to = next[cell * 4 + (isPulling ? direction : direction ^ 1)];
        if (!sides.has(isPulling ? next[to * 4 + direction] : to)) continue;
        if (!allowed || allowed[to]) this.add(to, direction, lengths[index] + 1, index);
      }
    }
    budget.steps += this.count * 6;
  }

  visits(cell: number): boolean {
    return this.seen[cell] !== 0;
  }

  playerAt(index: number): number {
    return this.maze.next[this.stops[index]];
  }

  /** Whether the player can walk from a stop to the side of the box in `direction`. */
  canStand(index: number, direction: number): boolean {
    return (this.stances[index] & (1 << direction)) !== 0;
  }

  private add(cell: number, direction: number, length: number, previous: number): void {
    const { seen, sides } = this;
    const { next } = this.maze;
    if (seen[cell] & (1 << direction)) return;
    const side = sides.sideOf(cell, next[cell * 4 + direction]);
    let stance = 0;
    for (let other = 0; other < 4; other++) {
      const neighbour = next[cell * 4 + other];
      if (sides.has(neighbour) && sides.sideOf(cell, neighbour) === side) stance |= 1 << other;
    }
    seen[cell] |= stance;
    const index = this.count++;
    this.stops[index] = cell * 4 + direction;
    this.stances[index] = stance;
    this.lengths[index] = length;
    this.previous[index] = previous;
  }
}
