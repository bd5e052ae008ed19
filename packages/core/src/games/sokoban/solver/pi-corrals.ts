import type { Areas } from './areas';
import type { Course } from './course';
import { WALL } from './maze';
import type { Position } from './position';

const MAX_CORRALS = 24;

/**
 * PI-corral pruning. If the boxes that fence off an unfinished area can only be pushed inward, and
 * the player can make every such push now, one of them may as well come first. No other box need
 * be tried, and no pushes are lost by it.
 */
export class PiCorrals {
  /** The boxes worth pushing in the last position. */
  readonly boxes: Int32Array;
  boxCount = 0;
  private readonly fence: Int32Array;
  private fenceCount = 0;
  /** The corral's cells, boxes included, as a list and as flags. */
  private readonly members: Int32Array;
  private memberCount = 0;
  private readonly isMember: Int32Array;

  constructor(
    private readonly course: Course,
    private readonly position: Position,
    private readonly areas: Areas,
  ) {
    const { budget, size, boxes } = course.maze;
    this.boxes = budget.ints(boxes.length);
    this.fence = budget.ints(boxes.length);
    this.members = budget.ints(size);
    this.isMember = budget.ints(size);
    this.isMember[WALL] = 1;
  }

  /** Picks the corral with the fewest pushes, or else every box. None at all is a deadlock. */
  choose(): void {
    const { position, areas, members, isMember } = this;
    let fewest = Infinity;
    this.keep(position.boxes, position.boxCount);
    if (this.course.isPulling) return;
    for (let area = 0; area < Math.min(areas.count, MAX_CORRALS) && fewest > 0; area++) {
      this.fenceCount = this.memberCount = 0;
      this.annex(areas.cells[areas.ends[area]]);
      const pushes = this.countPushes();
      if (pushes < fewest && this.isUnfinished()) {
        fewest = pushes;
        this.keep(this.fence, pushes && this.fenceCount);
      }
      for (let index = 0; index < this.memberCount; index++) isMember[members[index]] = 0;
      this.course.maze.budget.steps += this.memberCount * 3;
    }
  }

  /** Lists the chosen boxes' single pushes or pulls, each as its cell * 4 + direction. */
  shifts(): number[] {
    const { isLive, isPulling, maze } = this.course;
    const shifts: number[] = [];
    for (let index = 0; index < this.boxCount; index++) {
      for (let link = this.boxes[index] * 4, end = link + 4; link < end; link++) {
        if (isLive[maze.next[link]] && this.position.canShift(link, isPulling)) shifts.push(link);
      }
    }
    return shifts;
  }

  private keep(boxes: Int32Array, count: number): void {
    for (let index = 0; index < count; index++) this.boxes[index] = boxes[index];
    this.boxCount = count;
    this.course.maze.budget.steps += count;
  }

  /** Takes in a box, or a free cell's whole area with the boxes around it. */
  private annex(cell: number): void {
    const { members, isMember } = this;
    const { blocked, maze } = this.position;
    isMember[cell] = 1;
    members[this.memberCount++] = cell;
    for (let index = this.memberCount - 1; index < this.memberCount; index++) {
      const member = members[index];
      if (blocked[member]) {
        this.fence[this.fenceCount++] = member;
        continue;
      }
      for (let link = member * 4; link < member * 4 + 4; link++) {
        if (isMember[maze.next[link]]) continue;
        isMember[maze.next[link]] = 1;
        members[this.memberCount++] = maze.next[link];
      }
    }
  }

  /** Grows the corral until each first push is inward and possible now. Infinity if it can't. */
  private countPushes(): number {
    const { position, fence, isMember } = this;
    const { isLive, maze } = this.course;
    let pushes = 0;
    for (let index = 0; index < this.fenceCount; index++) {
      for (let link = fence[index] * 4; link < fence[index] * 4 + 4; link++) {
        const ahead = maze.next[link];
        const behind = maze.next[link ^ 1];
        if (isMember[behind] || !isLive[ahead]) continue;
        if (isMember[ahead] && position.blocked[ahead]) continue;
        if (!position.canReach(behind)) this.annex(behind);
        else if (position.canReach(ahead)) return Infinity;
        else {
          if (!isMember[ahead]) this.annex(ahead);
          if (!position.blocked[ahead]) pushes++;
        }
      }
    }
    return pushes;
  }

  /** An empty goal counts only with every box on the board, since a missing one might fill it. */
  private isUnfinished(): boolean {
    const { blocked, boxCount } = this.position;
    const { isTarget, targets } = this.course;
    for (let index = 0; index < this.memberCount; index++) {
      const cell = this.members[index];
      if (blocked[cell] ? !isTarget[cell] : isTarget[cell] && boxCount === targets.length)
        return true;
    }
    return false;
  }
}
