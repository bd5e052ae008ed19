import type { Search } from '../../../search';
import { chartCourse, type Course } from './course';
import { Deadlocks } from './deadlocks';
import { searchFeatures } from './fess';
import { Hotspots } from './hotspots';
import { isVast, type Maze } from './maze';
import { PackingOrder } from './packing-order';
import { Plan } from './plan';
import { searchPushes } from './push-search';
import { RatedMoves } from './rated-moves';
import type { Leg } from './route';
import { toStages } from './stages';
import { Tree } from './tree';

interface Strategy {
  readonly isPulling?: boolean;
  /** Makes this a search over single pushes. Without it, it is a feature-space search. */
  readonly greed?: number;
  readonly isLayered?: boolean;
  readonly reusesExits?: boolean;
  readonly isShuffled?: boolean;
  /** Slices for each of its turns. */
  readonly share: number;
}

interface Shared {
  readonly forward: Course;
  readonly backward: Course;
  readonly deadlocks: Deadlocks;
  readonly forest: Tree[];
}

/** Plain A* goes first and alone for this many slices, so small levels get the fewest pushes. */
const HEAD_START_SLICES = 4;

/** Each search holds several tables of the floor, so a vast level gets only the first few. */
const VAST_STRATEGIES = 2;

/** No one way suits every level, and a way that suits usually wins early. */
export const STRATEGIES: readonly Strategy[] = [
  { greed: 1, share: 1 },
  { share: 4 },
  { greed: 2, isPulling: true, share: 1 },
  { isPulling: true, isLayered: true, share: 3 },
  { isLayered: true, reusesExits: true, isShuffled: true, share: 3 },
  { isPulling: true, isShuffled: true, share: 2 },
];

/**
 * Runs several searches in turns. Each can finish by meeting any that goes the other way.
 * Undefined means that there is no solution.
 */
export function* findLegs(maze: Maze): Search<Leg[] | undefined> {
  const forward = yield* chartCourse(maze, false);
  const deadlocks = new Deadlocks(forward);
  const forest: Tree[] = [];
  const first = searchPushes(new Tree(forward, forest, deadlocks), 1);
  for (let slices = 0; slices < HEAD_START_SLICES; slices++) {
    const slice = first.next();
    if (slice.done) return slice.value;
    yield;
  }
  const shared = { forward, backward: yield* chartCourse(maze, true), deadlocks, forest };

  // Going backward from a level that starts solved would arrive without a push.
  const startsSolved = maze.boxes.every((box) => forward.isTarget[box]);
  const runs = STRATEGIES.slice(0, isVast(maze) ? VAST_STRATEGIES : undefined)
    .filter(({ isPulling }) => !(isPulling && startsSolved))
    .map((strategy, index) => ({
      ...strategy,
      search: index === 0 ? first : follow(strategy, shared),
    }));
  for (;;) {
    for (const { search, share, greed } of runs) {
      for (let slices = 0; slices < share; slices++) {
        const slice = search.next();
        if (slice.done && (slice.value || greed)) return slice.value;
        if (!slice.done) yield;
      }
    }
  }
}

export function* follow(strategy: Strategy, shared: Shared): Search<Leg[] | undefined> {
  const { forward, backward, deadlocks, forest } = shared;
  const { isPulling, greed, isShuffled = false } = strategy;
  const [course, opposite] = isPulling ? [backward, forward] : [forward, backward];
  const tree = new Tree(course, forest, isPulling ? undefined : deadlocks);
  if (greed) return yield* searchPushes(tree, greed);
  const plan = yield* makePlan(course, opposite, strategy);
  const hotspots = new Hotspots();
  yield* hotspots.chart(course);
  return yield* searchFeatures(tree, new RatedMoves(tree, plan, hotspots, isShuffled));
}

function* makePlan(course: Course, opposite: Course, strategy: Strategy): Search<Plan> {
  const { isLayered = false, reusesExits = false } = strategy;
  const plan = new Plan(course);
  if (course.distances) {
    const unpacking = yield* new PackingOrder(opposite, course, reusesExits).find();
    yield* plan.chart(yield* toStages(opposite, course.targets, unpacking, isLayered));
  } else yield* plan.chart([course.targets]);
  return plan;
}
