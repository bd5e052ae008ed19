import type { Course } from './course';
import { WALL } from './maze';

/** Boxes past this many are left out, which can only hide a deadlock. */
const MAX_CLUSTER = 64;

/**
 * Freeze deadlocks. Every box in a cluster is taken to be stuck, then any that could move is
 * freed, until none can. Those left will never move again.
 */
export class Freeze {
  /** The boxes that the last check found frozen. */
  readonly frozen: Int32Array;
  frozenCount = 0;
  private readonly isStuck: Int32Array;
  private readonly pending: Int32Array;

  constructor(private readonly course: Course) {
    const { budget, size, boxes } = course.maze;
    this.frozen = budget.ints(boxes.length);
    this.pending = budget.ints(boxes.length * 5);
    this.isStuck = budget.ints(size);
    this.isStuck[WALL] = 1;
  }

  /** Whether the box just pushed to `box` is frozen together with one that is off its goal. */
  isDeadlock(blocked: Int32Array, box: number): boolean {
    const { frozen, isStuck } = this;
    const { next } = this.course.maze;
    this.frozenCount = 0;
    if (this.canMove(blocked, box)) return false;
    let count = 1;
    frozen[0] = box;
    isStuck[box] = 1;
    for (let index = 0; index < count && count < MAX_CLUSTER; index++) {
      for (let link = frozen[index] * 4; link < frozen[index] * 4 + 4; link++) {
        const neighbour = next[link];
        if (!blocked[neighbour] || isStuck[neighbour]) continue;
        isStuck[neighbour] = 1;
        frozen[count++] = neighbour;
      }
    }
    return this.thaw(count);
  }

  /** Finds every frozen box, and says whether one is off its goal. */
  isAnyDeadlock(boxes: Int32Array, count: number): boolean {
    for (let index = 0; index < count; index++)
      this.isStuck[(this.frozen[index] = boxes[index])] = 1;
    return this.thaw(count);
  }

  private thaw(count: number): boolean {
    const { frozen, isStuck, pending } = this;
    const { isTarget, maze } = this.course;
    let waiting = 0;
    for (; waiting < count; waiting++) pending[waiting] = frozen[waiting];
    while (waiting > 0) {
      const box = pending[--waiting];
      if (!isStuck[box] || !this.canMove(isStuck, box)) continue;
      isStuck[box] = 0;
      for (let link = box * 4; link < box * 4 + 4; link++) {
        if (maze.next[link] !== WALL && isStuck[maze.next[link]])
          pending[waiting++] = maze.next[link];
      }
    }
    let isDeadlock = false;
    this.frozenCount = 0;
    for (let index = 0; index < count; index++) {
      const box = frozen[index];
      if (!isStuck[box]) continue;
      isStuck[box] = 0;
      frozen[this.frozenCount++] = box;
      if (!isTarget[box]) isDeadlock = true;
    }
    maze.budget.steps += count * 3;
    return isDeadlock;
  }

  private canMove(blocked: Int32Array, box: number): boolean {
    const { isLive, maze } = this.course;
    for (let link = box * 4; link < box * 4 + 4; link += 2) {
      const one = maze.next[link];
      const other = maze.next[link + 1];
      if (!blocked[one] && !blocked[other] && (isLive[one] || isLive[other])) return true;
    }
    return false;
  }
}
