import type { Search } from '../../../search';
import { Budget } from './budget';
import { WALL, type Maze } from './maze';
import { mergeLegs } from './merge-legs';
import { searchMoves } from './move-search';
import { playLegs, pushesOf, toSteps, untilWin, type Leg } from './route';

const PROOF_STEPS = 150_000;
const MAX_PROOF_BOXES = 12;
/** The effort for a stretch grows with the solution, so that small levels stay quick. */
const STRETCH_STEPS_PER_MOVE = 150;
const MAX_STRETCH_STEPS = 30_000;
const PASS_STEPS = 2_000_000;
/** How many boxes may move in a stretch, pass by pass. */
const STRETCH_BOXES = [2, 3];

/** The direction of every step to the win. */
export interface Solution {
  readonly steps: readonly number[];
  readonly isOptimal: boolean;
}

/**
 * Shortens a search's solution, and reports each better one, so that the work can stop at any time.
 * A small level is solved again for the fewest moves. Failing that, so is each stretch in which
 * only a few boxes move, with the others as walls.
 */
export function* polish(
  maze: Maze,
  legs: readonly Leg[],
  report: (solution: Solution) => void,
): Search<void> {
  let steps: number[] = [];

  function* adopt(pushes: readonly number[]): Search<void> {
    const trial = yield* toSteps(maze, untilWin(maze, pushes));
    if (steps.length > 0 && trial.length > steps.length) return;
    steps = trial;
    report({ steps, isOptimal: false });
  }

  const played = yield* playLegs(maze, legs);
  yield* adopt(played.flatMap(({ pushes }) => pushes));
  yield* adopt((yield* mergeLegs(maze, played)).flatMap(({ pushes }) => pushes));
  if (maze.boxes.length <= MAX_PROOF_BOXES) {
    const shortcut = yield* searchMoves(maze, steps.length, PROOF_STEPS);
    steps = shortcut.steps ?? steps;
    report({ steps, isOptimal: shortcut.isProven });
    if (shortcut.isProven) return;
  }
  for (const boxLimit of STRETCH_BOXES) {
    yield* adopt(pushesOf(maze, yield* shortenStretches(maze, steps, boxLimit)));
  }
}

/** A point in a solution. */
interface Cursor {
  readonly boxes: Set<number>;
  player: number;
  index: number;
}

/** Steps on, to just before the first push of one box too many. Maps moved boxes to their origins. */
function advance(
  { next }: Maze,
  steps: readonly number[],
  cursor: Cursor,
  boxLimit: number,
): Map<number, number> {
  const origins = new Map<number, number>();
  for (; cursor.index < steps.length; cursor.index++) {
    const cell = next[cursor.player * 4 + steps[cursor.index]];
    if (cursor.boxes.has(cell)) {
      if (!origins.has(cell) && origins.size === boxLimit) break;
      const to = next[cell * 4 + steps[cursor.index]];
      origins.set(to, origins.get(cell) ?? cell).delete(cell);
      cursor.boxes.add(to).delete(cell);
    }
    cursor.player = cell;
  }
  return origins;
}

function* shortenStretches(
  maze: Maze,
  steps: readonly number[],
  boxLimit: number,
): Search<readonly number[]> {
  const { budget, size } = maze;
  const lastStep = budget.steps + PASS_STEPS;
  const effort = Math.min(steps.length * STRETCH_STEPS_PER_MOVE, MAX_STRETCH_STEPS);
  const start = { boxes: new Set(maze.boxes), player: maze.player, index: 0 };
  while (start.index < steps.length && budget.steps < lastStep) {
    const end = { ...start, boxes: new Set(start.boxes) };
    const origins = advance(maze, steps, end, boxLimit);
    const isFixed = (cell: number): boolean => end.boxes.has(cell) && !origins.has(cell);
    const stretch: Maze = {
      size,
      next: maze.next.map((cell) => (isFixed(cell) ? WALL : cell)),
      boxes: [...origins.values()],
      goals: [...origins.keys()],
      player: start.player,
      // A stretch's tables are garbage as soon as it is done.
      budget: new Budget(budget.memoryLimitMb),
    };
    const length = end.index - start.index;
    const finish = end.index < steps.length ? end.player : undefined;
    const shortcut = yield* searchMoves(stretch, length, effort, finish);
    if (shortcut.steps)
      steps = [...steps.slice(0, start.index), ...shortcut.steps, ...steps.slice(end.index)];
    budget.steps += stretch.budget.steps + size * 10;
    advance(maze, steps, start, 1);
    yield;
  }
  return steps;
}
