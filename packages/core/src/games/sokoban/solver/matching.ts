import { FAR, type Course } from './course';
import type { Position } from './position';

/**
 * The minimum-cost matching of boxes to targets (the Hungarian method): a lower bound on the pushes
 * left, and Infinity when some box has no target of its own. It mends the last answer, so
 * only the boxes that have moved since cost anything.
 */
export class Matching {
  /** For each target, the cell of its box, or 0. */
  private readonly owners: Int32Array;
  private readonly isMatched: Int32Array;
  /** The targets' dual prices. */
  private readonly prices: Float64Array;
  private readonly slack: Float64Array;
  private readonly via: Int32Array;
  private readonly isDone: Int32Array;

  constructor(private readonly course: Course) {
    const { budget, size } = course.maze;
    const count = course.distances ? course.targets.length : 0;
    this.owners = budget.ints(count);
    this.isMatched = budget.ints(size);
    this.prices = new Float64Array(count);
    this.slack = new Float64Array(count);
    this.via = budget.ints(count);
    this.isDone = budget.ints(count);
  }

  measure({ blocked, boxes, boxCount }: Position): number {
    const { owners, isMatched, prices } = this;
    const { distances, nearest } = this.course;
    let total = 0;
    if (!distances) {
      for (let index = 0; index < boxCount; index++) {
        if (nearest[boxes[index]] === FAR) return Infinity;
        total += nearest[boxes[index]];
      }
      return total;
    }
    for (let target = 0; target < boxCount; target++) {
      if (!blocked[owners[target]]) owners[target] = isMatched[owners[target]] = 0;
    }
    for (let index = 0; index < boxCount; index++) {
      if (!isMatched[boxes[index]]) this.augment(boxes[index], distances);
    }
    // Only the prices' differences matter; left to drift, they would lose their last digits.
    const drift = prices[0];
    for (let target = 0; target < boxCount; target++) {
      total += distances[owners[target] * boxCount + target];
      prices[target] -= drift;
    }
    return total < FAR ? total : Infinity;
  }

  /** Moving one box changes the last measure by at least the change in this value. */
  valueAt(cell: number): number {
    const { prices } = this;
    const { distances, nearest } = this.course;
    if (!distances) return nearest[cell];
    let least = Infinity;
    for (let target = 0; target < prices.length; target++) {
      const value = distances[cell * prices.length + target] - prices[target];
      if (value < least) least = value;
    }
    this.course.maze.budget.steps += prices.length >> 2;
    return least;
  }

  /** Finds a box a target along the shortest augmenting path. */
  private augment(box: number, distances: Int32Array): void {
    const { owners, prices, slack, via, isDone } = this;
    const count = owners.length;
    for (let target = 0; target < count; target++) {
      slack[target] = Infinity;
      isDone[target] = 0;
    }
    let last = -1;
    let cell = box;
    let offset = 0;
    while (cell) {
      let best = -1;
      let least = Infinity;
      for (let target = 0; target < count; target++) {
        if (isDone[target]) continue;
        const length = offset + distances[cell * count + target] - prices[target];
        if (length < slack[target]) {
          slack[target] = length;
          via[target] = last;
        }
        if (slack[target] < least || (slack[target] === least && !owners[target])) {
          least = slack[target];
          best = target;
        }
      }
      last = best;
      isDone[last] = 1;
      cell = owners[last];
      offset = least - distances[cell * count + last] + prices[last];
      this.course.maze.budget.steps += count >> 1;
    }
    for (let target = 0; target < count; target++) {
      if (isDone[target]) prices[target] += slack[target] - slack[last];
    }
    for (; last >= 0; last = via[last]) owners[last] = via[last] < 0 ? box : owners[via[last]];
    this.isMatched[box] = 1;
  }
}
