import type { Areas } from './areas';
import { CorralDeadlocks } from './corral-deadlocks';
import type { Course } from './course';
import { Freeze } from './freeze';
import { isVast, WALL } from './maze';
import type { Position } from './position';

/** The tests that prove a position lost after a push, cheapest first. */
export class Deadlocks {
  readonly freeze: Freeze;
  private readonly corrals: CorralDeadlocks;
  private readonly walls: Int32Array;

  constructor(private readonly course: Course) {
    const { maze } = course;
    this.freeze = new Freeze(course);
    this.corrals = new CorralDeadlocks(course);
    this.walls = maze.budget.ints(maze.size);
    this.walls[WALL] = 1;
  }

  /** `box` is the one just pushed, or `WALL` at the outset. */
  isLost(position: Position, areas: Areas, box: number): boolean {
    const { freeze } = this;
    if (box === WALL) return this.isWalledOff(position);
    if (freeze.isDeadlock(position.blocked, box)) return true;
    if (freeze.frozenCount > 0 && this.isWalledOff(position)) return true;
    return this.corrals.isDeadlock(position, areas, box);
  }

  /** Boxes frozen on goals are walls, which may part a box from the goals or a goal from the boxes. */
  private isWalledOff(position: Position): boolean {
    const { freeze, walls } = this;
    const { hauls, targets } = this.course;
    if (freeze.isAnyDeadlock(position.boxes, position.boxCount)) return true;
    if (isVast(this.course.maze)) return false;
    for (let index = 0; index < freeze.frozenCount; index++) walls[freeze.frozen[index]] = 1;
    hauls.sides.survey(walls, position.anchor);
    const { boxes } = position;
    const isWalledOff =
      !this.reachesAll(targets, boxes, true) || !this.reachesAll(boxes, targets, false);
    for (let index = 0; index < freeze.frozenCount; index++) walls[freeze.frozen[index]] = 0;
    return isWalledOff;
  }

  private reachesAll(
    starts: ArrayLike<number>,
    ends: ArrayLike<number>,
    isPulling: boolean,
  ): boolean {
    const { hauls } = this.course;
    hauls.clear();
    for (let index = 0; index < starts.length; index++) {
      if (hauls.sides.has(starts[index])) hauls.startAround(starts[index]);
    }
    hauls.spread(isPulling);
    for (let index = 0; index < ends.length; index++) {
      if (hauls.sides.has(ends[index]) && !hauls.visits(ends[index])) return false;
    }
    return true;
  }
}
