import type { Search } from '../../../search';
import { Hauls } from './hauls';
import type { Maze } from './maze';
import { Position } from './position';

/** Beyond every real distance. */
export const FAR = 1 << 28;

/** Past these, a table for each target costs more than it saves. */
const MAX_TABLES = 150;
const MAX_TABLE_CELLS = 1 << 20;

/** One way through a level: pushing from the start to the goals, or pulling back to the start. */
export interface Course {
  readonly maze: Maze;
  readonly isPulling: boolean;
  readonly targets: readonly number[];
  readonly isTarget: Int32Array;
  /** 0 on dead squares, from which a box can reach no target. */
  readonly isLive: Int32Array;
  /** How many pushes a lone box needs to the nearest target. */
  readonly nearest: Int32Array;
  /** The same to each target, at `cell * targets.length + target`. Absent on vast levels. */
  readonly distances?: Int32Array;
  /** Scratch space that searches share, so what it holds does not outlast a yield. */
  readonly hauls: Hauls;
}

export function* chartCourse(maze: Maze, isPulling: boolean): Search<Course> {
  const { budget, size } = maze;
  const targets = isPulling ? maze.boxes : maze.goals;
  const hauls = new Hauls(maze);
  yield* pause(maze);
  hauls.sides.survey(new Position(maze).blocked, maze.player);

  /** Runs boxes the opposite way from `ends`, and notes in one column where they get to. */
  function measure(ends: readonly number[], table: Int32Array, column: number): void {
    const width = table.length / size;
    hauls.clear();
    for (const end of ends) hauls.startAround(end);
    hauls.spread(!isPulling);
    for (let index = hauls.count - 1; index >= 0; index--) {
      table[(hauls.stops[index] >> 2) * width + column] = hauls.lengths[index];
    }
  }

  yield* pause(maze);
  const nearest = budget.ints(size).fill(FAR);
  measure(targets, nearest, 0);
  yield* pause(maze);
  const isLive = budget.ints(size);
  for (let cell = 0; cell < size; cell++) isLive[cell] = nearest[cell] < FAR ? 1 : 0;
  const isTarget = budget.ints(size);
  for (const target of targets) isTarget[target] = 1;

  let distances: Int32Array | undefined;
  if (targets.length <= MAX_TABLES && targets.length * size <= MAX_TABLE_CELLS) {
    distances = budget.ints(targets.length * size).fill(FAR);
    for (const [column, target] of targets.entries()) {
      measure([target], distances, column);
      yield* pause(maze);
    }
  }
  return { maze, isPulling, targets, isTarget, isLive, nearest, distances, hauls };
}

function* pause({ budget }: Maze): Search<void> {
  if (budget.isDue()) yield;
}
