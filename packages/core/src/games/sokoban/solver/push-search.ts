import type { Search } from '../../../search';
import { firstPlayers } from './areas';
import { FAR } from './course';
import { WALL } from './maze';
import { MoveQueue } from './move-queue';
import { NONE } from './position-table';
import type { Leg } from './route';
import type { Tree } from './tree';

/**
 * A* over single pushes, or pulls, with the matching bound counted `greed` times. Ends with
 * nothing only when every position has been tried.
 */
export function* searchPushes(tree: Tree, greed: number): Search<Leg[] | undefined> {
  const { budget } = tree.course.maze;
  const queue = new MoveQueue(budget);
  for (const player of firstPlayers(tree.course)) queue.push(0, 0, NONE, WALL, WALL, player);
  while (!queue.isEmpty) {
    const move = queue.pop();
    const node = tree.enter(move);
    if (tree.solution) return tree.solution;
    if (node !== NONE) expand(tree, queue, node, 1 - move.tie, greed);
    if (budget.isDue()) yield;
  }
  return undefined;
}

function expand(tree: Tree, queue: MoveQueue, node: number, pushes: number, greed: number): void {
  const { matching } = tree;
  const { isPulling, maze } = tree.course;
  for (const link of tree.corrals.shifts()) {
    const from = link >> 2;
    const to = maze.next[link];
    const left = Math.min(tree.pushesLeft + matching.valueAt(to) - matching.valueAt(from), FAR);
    const player = isPulling ? maze.next[to * 4 + (link & 3)] : from;
    queue.push(pushes + greed * left, -pushes, node, from, to, player);
  }
}
