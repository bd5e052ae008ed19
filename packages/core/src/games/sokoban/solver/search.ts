import { DIRECTIONS } from '../../../grid';
import type { Search, SolveOptions, SolveResult } from '../../../search';
import type { SokobanAction, SokobanState } from '../rules';
import { Budget, OutOfMemory } from './budget';
import { chartCourse, FAR } from './course';
import { Freeze } from './freeze';
import { Matching } from './matching';
import { readMaze, type Maze } from './maze';
import { MoveQueue } from './move-queue';
import { Position } from './position';
import { NONE, PositionTable } from './position-table';
import { toPushes, toSteps, type Leg } from './route';

type Result = SolveResult<SokobanAction>;

function* findLegs(maze: Maze): Search<Leg[] | undefined> {
  const { next, budget } = maze;
  const course = yield* chartCourse(maze, false);
  const [matching, freeze] = [new Matching(course), new Freeze(course)];
  const [position, table, queue] = [
    new Position(maze),
    new PositionTable(maze),
    new MoveQueue(budget),
  ];
  position.place(maze.boxes);
  queue.push(0, table.add(position, 0, NONE), maze.boxes[0], maze.boxes[0], maze.player, 0);
  while (!queue.isEmpty) {
    if (budget.isDue()) yield;
    const { node: parent, from, to, player, cost } = queue.pop();
    table.load(parent, position);
    position.move(from, to);
    position.settle(player);
    if (cost > 0 && table.find(position, position.anchor) !== NONE) continue;
    if (freeze.isDeadlock(position.blocked, to)) continue;
    const node = cost > 0 ? table.add(position, position.anchor, parent) : parent;
    const left = matching.measure(position);
    if (left >= FAR && course.distances) continue;
    if (left === 0 && cost > 0) {
      const legs: Leg[] = [];
      for (let at = node, up = parent; up !== NONE; at = up, up = table.noteOf(at)) {
        legs.push({
          from: table.boxOnlyIn(up, at),
          to: table.boxOnlyIn(at, up),
          player: table.playerOf(at),
        });
      }
      return legs.reverse();
    }
    for (const box of position.boxes) {
      for (let push = box * 4; push < box * 4 + 4; push++) {
        const beyond = next[push];
        if (
          position.blocked[beyond] ||
          !course.isLive[beyond] ||
          !position.canReach(next[push ^ 1])
        )
          continue;
        const estimate = left + matching.valueAt(beyond) - matching.valueAt(box);
        queue.push(cost + 2 * estimate, node, box, beyond, box, cost + 1);
      }
    }
  }
  return undefined;
}

function* solveState(state: SokobanState, budget: Budget): Search<Result> {
  const maze = yield* readMaze(state, budget);
  const legs = maze && maze.boxes.length > 0 && (yield* findLegs(maze));
  if (!legs) return { status: 'unsolvable' };
  const steps = yield* toSteps(maze, yield* toPushes(maze, legs));
  const actions = steps.map((step): SokobanAction => ({
    type: 'move',
    direction: DIRECTIONS[step],
  }));
  return { status: 'solved', actions, optimal: false };
}

/** `solve` in slices of a few milliseconds. The clock starts with the first slice. */
export function* search(state: SokobanState, options: SolveOptions = {}): Search<Result> {
  const { timeLimitMs = 5000, memoryLimitMb = 512 } = options;
  if (state.outcome === 'won') return { status: 'solved', actions: [], optimal: true };
  const deadline = Date.now() + timeLimitMs;
  const slices = solveState(state, new Budget(memoryLimitMb));
  try {
    do {
      const slice = slices.next();
      if (slice.done) return slice.value;
      yield;
    } while (Date.now() < deadline);
  } catch (error) {
    if (!(error instanceof OutOfMemory)) throw error;
  }
  return { status: 'gave-up' };
}
