import type { Search } from '../../../search';
import { chartCourse } from './course';
import { Freeze } from './freeze';
import { IntList } from './int-list';
import { Matching } from './matching';
import { WALL, type Maze } from './maze';
import { MoveQueue } from './move-queue';
import { Position } from './position';
import { NONE, PositionTable } from './position-table';
import { toSteps } from './route';
import { Walks } from './walks';

const [NODE, PARENT, PUSH] = [0, 1, 2];

/** The steps of a shorter solution, if one was found, and whether none can be shorter still. */
export interface Shortcut {
  readonly steps?: number[];
  readonly isProven: boolean;
}

/**
 * A* for the fewest moves: an edge is a walk and a push, and a position holds the player's very
 * cell. It looks for fewer than `bound` moves, ending on `finish` if that is given. The matching
 * bound is not consistent, so a position reached again by a shorter way is expanded again.
 */
export function* searchMoves(
  maze: Maze,
  bound: number,
  maxSteps: number,
  finish?: number,
): Search<Shortcut> {
  const { next, budget } = maze;
  const lastStep = budget.steps + maxSteps;
  const course = yield* chartCourse(maze, false);
  const [matching, freeze] = [new Matching(course), new Freeze(course)];
  const [position, walks] = [new Position(maze), new Walks(maze)];
  const [table, queue] = [new PositionTable(maze), new MoveQueue(budget)];
  /** For each expansion: its node, the expansion before, and the push between them. */
  const visits = new IntList(budget);
  let bestVisit = NONE;

  /** `NONE` if the position has been reached in as few moves. */
  function reach(player: number, moves: number): number {
    const node = table.find(position, player);
    if (node === NONE) return table.add(position, player, moves);
    if (table.noteOf(node) <= moves) return NONE;
    table.setNote(node, moves);
    return node;
  }

  function expand(node: number, parent: number, push: number, player: number, moves: number): void {
    position.listBoxes();
    const left = matching.measure(position);
    if (moves + left >= bound) return;
    const visit = visits.length;
    visits.push(node);
    visits.push(parent);
    visits.push(push);
    walks.measure(position.blocked, player);
    const lastWalk = finish ? walks.stepsTo(finish) : 0;
    if (left === 0 && (moves > 0 || finish) && lastWalk >= 0 && moves + lastWalk < bound) {
      [bestVisit, bound] = [visit, moves + lastWalk];
    }
    for (const box of position.boxes) {
      for (let link = box * 4; link < box * 4 + 4; link++) {
        const to = next[link];
        const walk = walks.stepsTo(next[link ^ 1]);
        if (walk < 0 || position.blocked[to] || !course.isLive[to]) continue;
        const cost = moves + walk + 1;
        const rank = cost + Math.max(0, left + matching.valueAt(to) - matching.valueAt(box));
        if (rank < bound) queue.push(rank, -cost, visit, box, to, link);
      }
    }
  }

  position.place(maze.boxes);
  // Filed under no player, so that a level that starts solved can come back to it.
  expand(table.add(position, WALL, 0), NONE, NONE, maze.player, 0);
  let isProven = true;
  while (!queue.isEmpty && isProven) {
    const { node: visit, from, to, player: push, rank, tie } = queue.pop();
    if (rank >= bound) break;
    table.load(visits.get(visit + NODE), position);
    position.move(from, to);
    const node = freeze.isDeadlock(position.blocked, to) ? NONE : reach(from, -tie);
    if (node !== NONE) expand(node, visit, push, from, -tie);
    isProven = budget.steps < lastStep;
    if (budget.isDue()) yield;
  }
  if (bestVisit === NONE) return { isProven };
  const pushes: number[] = [];
  for (let visit = bestVisit; visit > 0; visit = visits.get(visit + PARENT)) {
    pushes.push(visits.get(visit + PUSH));
  }
  return { steps: yield* toSteps(maze, pushes.reverse(), finish), isProven };
}
