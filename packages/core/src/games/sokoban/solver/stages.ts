import type { Search } from '../../../search';
import type { Course } from './course';
import type { Unpacking } from './packing-order';
import { Position } from './position';
import type { Strategy } from './strategies';

/**
 * Turns an unpacking of `packed` into the stages of a packing: the cells that hold boxes at each,
 * first to last. In layers, boxes that could leave at the same moment share a stage, and so may
 * arrive in any order.
 */
export function* toStages(
  course: Course,
  packed: readonly number[],
  [start, ...moves]: readonly Unpacking[],
  { isLayered }: Strategy,
): Search<number[][]> {
  const { maze, hauls, isPulling, isLive } = course;
  const position = new Position(maze);
  const stages: number[][] = [];
  position.place(packed);
  position.settle(start.player);
  while (position.boxCount > 0) {
    stages.unshift([...position.boxes.subarray(0, position.boxCount)]);
    if (moves.length === 0) break;
    const layer = moves.splice(0, 1);
    for (let index = 0; isLayered && layer[0].isExit && moves[index]?.isExit; index++) {
      if (maze.budget.isDue()) yield;
      if (!position.isMovable(moves[index].from, isPulling)) continue;
      hauls.lift(position, moves[index].from, isPulling, isLive);
      if (hauls.visits(moves[index].to)) layer.push(...moves.splice(index--, 1));
    }
    for (const { from, to, isExit } of layer) {
      position.toggle(from);
      if (!isExit) position.toggle(to);
    }
    position.settle(layer[0].player);
  }
  return stages;
}
