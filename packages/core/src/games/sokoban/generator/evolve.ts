import { roll, type Dice } from '../../../random';
import type { Search } from '../../../search';
import { countFlaws, createRoom, varyRoom } from './room';
import { Unsolver, type Puzzle } from './unsolve';

/** What kind of puzzle to breed, and how hard to try. */
export interface Recipe {
  readonly boxes: number;
  /** The most floor cells, up to `MAX_FLOOR`. */
  readonly cells: number;
  /** Anything shallower is thrown away, and the work starts again. */
  readonly minDepth: number;
  /** Depth beyond this earns nothing, so the remaining work goes into the look. */
  readonly depth: number;
  /** The most positions to visit in one room. */
  readonly roomSteps: number;
  /** The positions to visit in all. Work is never bounded by time, which differs by machine. */
  readonly steps: number;
}

interface Candidate {
  readonly puzzle: Puzzle;
  readonly merit: number;
}

const FIRST_ROOMS = 12;
/** What making and judging a room costs beside its search. */
const STEPS_PER_ROOM = 400;
const DEPTH_MERIT = 2;
const FLAW_MERIT = -5;
const CELL_MERIT = -1;
const IDLE_BOX_MERIT = -40;
/** How much merit a step may give up, to get off a local peak. */
const MAX_SETBACK = 10;

function countIdleBoxes({ boxes, lines }: Puzzle): number {
  return boxes.filter((box) => !lines.some(({ from }) => from === box)).length;
}

function judge(puzzle: Puzzle, recipe: Recipe): Candidate {
  const merit =
    DEPTH_MERIT * Math.min(puzzle.depth, recipe.depth) +
    FLAW_MERIT * countFlaws(puzzle.room) +
    CELL_MERIT * puzzle.room.floor.length +
    IDLE_BOX_MERIT * countIdleBoxes(puzzle);
  return { puzzle, merit };
}

/** Takes the best of a few random rooms, then keeps each small change that is not much worse. */
function* climb(dice: Dice, recipe: Recipe): Search<Puzzle> {
  const unsolver = new Unsolver(recipe.roomSteps);
  let current: Candidate | undefined;
  let best: Candidate | undefined;
  for (let rooms = 0; !best || unsolver.steps + rooms * STEPS_PER_ROOM < recipe.steps; rooms++) {
    const isOpening = rooms < FIRST_ROOMS;
    const room =
      current && !isOpening
        ? varyRoom(dice, current.puzzle.room, recipe.cells)
        : createRoom(dice, recipe.cells - roll(dice, 4), recipe.boxes);
    const candidate = judge(yield* unsolver.findPuzzle(room, recipe.depth), recipe);
    const setback = isOpening ? 0 : roll(dice, MAX_SETBACK);
    if (!current || candidate.merit + setback >= current.merit) current = candidate;
    if (!best || candidate.merit > best.merit) best = candidate;
  }
  return best.puzzle;
}

export function* evolvePuzzle(dice: Dice, recipe: Recipe): Search<Puzzle> {
  for (;;) {
    const puzzle = yield* climb(dice, recipe);
    if (puzzle.depth >= recipe.minDepth && countIdleBoxes(puzzle) === 0) return puzzle;
  }
}
