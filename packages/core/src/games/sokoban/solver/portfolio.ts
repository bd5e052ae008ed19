import { seedDice } from '../../../random';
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
import { drawStrategy, STRATEGIES, type Strategy } from './strategies';
import { Tree } from './tree';

type LegSearch = Search<Leg[] | undefined>;

/** What the searches of one level have in common. */
interface Shared {
  readonly forward: Course;
  readonly backward: Course;
  readonly deadlocks: Deadlocks;
  readonly forest: Tree[];
  readonly hotspots: Map<Course, Hotspots>;
}

/** Plain A* goes first and alone for this many slices, so small levels get the fewest pushes. */
const HEAD_START_SLICES = 4;
/** Each search holds several tables of the floor, so a vast level gets only the first few. */
const VAST_STRATEGIES = 2;
const RESTART_SHARE = 4;
const FIRST_RESTART_SLICES = 60;
const RESTART_GROWTH = 1.1;

/**
 * Runs a portfolio of searches in turns, since no one way suits every level. Each can finish by
 * meeting any that goes the other way. Undefined means that there is no solution.
 */
export function* findLegs(maze: Maze): LegSearch {
  const forward = yield* chartCourse(maze, false);
  const deadlocks = new Deadlocks(forward);
  const forest: Tree[] = [];
  const first = searchPushes(new Tree(forward, forest, deadlocks), STRATEGIES[0].greed!);
  const early = yield* advance(first, HEAD_START_SLICES);
  if (early) return early.legs;

  const backward = yield* chartCourse(maze, true);
  const shared = { forward, backward, deadlocks, forest, hotspots: new Map() };
  const runs = STRATEGIES.slice(0, isVast(maze) ? VAST_STRATEGIES : undefined)
    .filter((strategy) => suits(strategy, forward))
    .map((strategy, index) => ({
      search: index === 0 ? first : follow(strategy, shared),
      share: strategy.share,
      isExhaustive: strategy.greed !== undefined,
    }));
  if (!isVast(maze)) {
    runs.push({ search: restart(shared), share: RESTART_SHARE, isExhaustive: false });
  }
  for (;;) {
    for (const { search, share, isExhaustive } of runs) {
      const end = yield* advance(search, share);
      if (end && (end.legs || isExhaustive)) return end.legs;
    }
  }
}

/** Runs a search for some slices. Undefined if it has not ended. */
function* advance(search: LegSearch, slices: number): Search<{ legs?: Leg[] } | undefined> {
  for (let count = 0; count < slices; count++) {
    const slice = search.next();
    if (slice.done) return { legs: slice.value };
    yield;
  }
  return undefined;
}

/** Going backward through a level that starts solved would arrive without a push. */
export function suits({ isPulling }: Strategy, { maze, isTarget }: Course): boolean {
  return !isPulling || maze.boxes.some((box) => !isTarget[box]);
}

/** Random restarts, from a fixed seed: a way that suits a level usually wins early. */
function* restart(shared: Shared): LegSearch {
  const dice = seedDice('');
  for (let slices = FIRST_RESTART_SLICES; ; slices *= RESTART_GROWTH) {
    const strategy = drawStrategy(dice);
    if (!suits(strategy, shared.forward)) continue;
    // With a copy of the forest it can meet the other trees, yet leaves nothing behind.
    const search = follow(strategy, { ...shared, forest: [...shared.forest] });
    const end = yield* advance(search, slices);
    if (end?.legs) return end.legs;
    yield;
  }
}

export function* follow(strategy: Strategy, shared: Shared): LegSearch {
  const { forward, backward, deadlocks, forest } = shared;
  const [course, opposite] = strategy.isPulling ? [backward, forward] : [forward, backward];
  const tree = new Tree(course, forest, strategy.isPulling ? undefined : deadlocks);
  if (strategy.greed) return yield* searchPushes(tree, strategy.greed);
  const plan = yield* makePlan(course, opposite, strategy);
  let hotspots = shared.hotspots.get(course);
  if (!hotspots) {
    hotspots = new Hotspots();
    yield* hotspots.chart(course);
    shared.hotspots.set(course, hotspots);
  }
  return yield* searchFeatures(tree, new RatedMoves(tree, plan, hotspots, strategy));
}

function* makePlan(course: Course, opposite: Course, strategy: Strategy): Search<Plan> {
  const plan = new Plan(course);
  // A level too large for a table per target is too large for one per stage.
  if (course.distances) {
    const unpacking = yield* new PackingOrder(opposite, course, strategy).find();
    yield* plan.chart(yield* toStages(opposite, course.targets, unpacking, strategy));
  } else yield* plan.chart([course.targets]);
  return plan;
}
