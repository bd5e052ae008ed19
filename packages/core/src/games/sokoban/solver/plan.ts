import type { Search } from '../../../search';
import type { Course } from './course';
import { WALL } from './maze';
import { Position } from './position';

interface Stage {
  readonly size: number;
  /** The boxes placed by the end of this stage, parked ones counting each time. */
  readonly progress: number;
  /** Flags on the stage's cells, on those that the next adds, and on those that it won't cut off. */
  readonly holds: Int32Array;
  readonly adds: Int32Array;
  readonly spares: Int32Array;
  /** How many of the boxes last read stand on each of those. */
  held: number;
  added: number;
  spared: number;
}

/** Measures positions against the stages of a packing order. */
export class Plan {
  /** How many boxes have been placed in order. */
  progress = 0;
  /** How many boxes are out of plan: the next stage would cut them off from the targets left. */
  strays = 0;
  private readonly stages: Stage[] = [];
  /** The last stage that is complete, or one box short. */
  private reach = 0;

  constructor(private readonly course: Course) {}

  *chart(order: readonly (readonly number[])[]): Search<void> {
    const { maze, hauls, isPulling } = this.course;
    const { budget, size } = maze;
    const position = new Position(maze);
    const stages = [[], ...order];
    let progress = 0;
    for (const [index, cells] of stages.entries()) {
      const [holds, adds, spares] = [budget.ints(size), budget.ints(size), budget.ints(size)];
      const [following = [], ...later] = stages.slice(index + 1);
      for (const cell of cells) holds[cell] = 1;
      const fresh = following.filter((cell) => !holds[cell]);
      for (const cell of fresh) adds[cell] = 1;
      if (later.length === 0) spares.fill(1);
      else {
        position.place(following);
        hauls.cover(position.blocked, [...new Set(later.flat())], !isPulling, spares);
        for (const cell of [...cells, ...fresh]) spares[cell] = 1;
      }
      const counts = { held: 0, added: 0, spared: 0 };
      this.stages.push({ size: cells.length, progress, holds, adds, spares, ...counts });
      progress += fresh.length;
      budget.steps += later.length * order.length;
      if (budget.isDue()) yield;
    }
  }

  /** Measures a position, and readies `rate` for its moves. */
  read(position: Position): void {
    this.reach = -1;
    for (let index = this.stages.length - 1; index >= 0; index--) {
      const stage = this.stages[index];
      stage.held = position.countOn(stage.holds);
      if (this.reach < 0 && stage.held < stage.size - 1) continue;
      this.reach = Math.max(this.reach, index);
      stage.added = position.countOn(stage.adds);
      stage.spared = position.countOn(stage.spares);
    }
    this.course.maze.budget.steps += (this.stages.length * position.boxCount) >> 1;
    this.rate(WALL, WALL);
  }

  /** Measures the position last read, as it would be with one box moved. */
  rate(from: number, to: number): void {
    let index = this.reach;
    let stage = this.stages[index];
    while (stage.held - stage.holds[from] + stage.holds[to] < stage.size) {
      stage = this.stages[--index];
    }
    this.progress = stage.progress + stage.added - stage.adds[from] + stage.adds[to];
    this.strays = this.course.targets.length - stage.spared + stage.spares[from] - stage.spares[to];
  }
}
