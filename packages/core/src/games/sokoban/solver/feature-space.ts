import type { Budget } from './budget';
import { MoveQueue } from './move-queue';

/** A cell's number is `merit * AREA_RANGE + areas`, and lower is better in both. */
export const AREA_RANGE = 64;

/** One turn in so many goes to the cells at large, and the others to the front. */
const TURNS_PER_ROUND = 4;

/**
 * A queue of moves for each cell of a feature space. The cells take turns, so no dead end can hold
 * the search, but most turns go to the Pareto front: the cells that no other beats on both counts.
 */
export class FeatureSpace {
  /** The cell whose turn it is. */
  cell = 0;
  private readonly queues = new Map<number, MoveQueue>();
  /** Best first. */
  private readonly cells: number[] = [];
  private readonly front: number[] = [];
  private turn = 0;
  private cursor = 0;

  constructor(private readonly budget: Budget) {}

  queueAt(cell: number): MoveQueue {
    let queue = this.queues.get(cell);
    if (!queue) {
      this.queues.set(cell, (queue = new MoveQueue(this.budget)));
      this.cells.push(cell);
      this.cells.sort((one, other) => one - other);
    }
    return queue;
  }

  /** Undefined when every queue is empty. */
  nextQueue(): MoveQueue | undefined {
    const { cells, front } = this;
    if (++this.turn % TURNS_PER_ROUND > 0) {
      if (front.length === 0) this.findFront();
      const queue = front.length > 0 && this.queueAt((this.cell = front.pop()!));
      if (queue && !queue.isEmpty) return queue;
    }
    for (let tries = 0; tries < cells.length; tries++) {
      this.cursor = (this.cursor + 1) % cells.length;
      const queue = this.queueAt((this.cell = cells[this.cursor]));
      if (!queue.isEmpty) return queue;
    }
    return undefined;
  }

  private findFront(): void {
    let fewestAreas = AREA_RANGE;
    for (const cell of this.cells) {
      if (cell % AREA_RANGE >= fewestAreas || this.queueAt(cell).isEmpty) continue;
      fewestAreas = cell % AREA_RANGE;
      this.front.push(cell);
    }
    this.budget.steps += this.cells.length;
  }
}
