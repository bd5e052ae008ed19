// Rebuilds the campaign's generated levels, the same on every run, and prints each with its figures.
// They are released, and players' progress names them, so the result must never change.
import { findStuckBoxes } from '../src/games/sokoban/deadlocks';
import { evolvePuzzle, type Recipe } from '../src/games/sokoban/generator/evolve';
import { listCells, Positions, SIDES, WALL } from '../src/games/sokoban/generator/positions';
import { drawRoom } from '../src/games/sokoban/generator/room';
import type { Puzzle } from '../src/games/sokoban/generator/unsolve';
import { writeLevel, type GeneratedLevel } from '../src/games/sokoban/generator/write';
import { sokoban } from '../src/games/sokoban/rules';
import { seedDice } from '../src/random';
import { runToEnd } from '../src/search';
import { writeModule } from './write-module';

interface GradedLevel extends GeneratedLevel {
  readonly name: string;
  readonly lines: number;
  readonly boxChanges: number;
  readonly effort: number;
  readonly difficulty: number;
}

/** Each stage's depths rise evenly from `from` to `to`, taking its box counts in turn. */
const STAGES = [
  { levels: 3, boxes: [1], cells: 16, from: 5, to: 11, steps: 30_000 },
  { levels: 7, boxes: [2], cells: 22, from: 13, to: 28, steps: 200_000 },
  { levels: 10, boxes: [3, 2, 3], cells: 26, from: 29, to: 46, steps: 600_000 },
  { levels: 12, boxes: [3, 4], cells: 29, from: 48, to: 72, steps: 1_500_000 },
  { levels: 12, boxes: [4, 5, 4], cells: 32, from: 74, to: 106, steps: 4_000_000 },
  { levels: 9, boxes: [5, 5, 6], cells: 32, from: 110, to: 146, steps: 10_000_000 },
  { levels: 6, boxes: [6, 5], cells: 32, from: 152, to: 200, steps: 20_000_000 },
];

/** Levels that looked dull, or too like a neighbour, and how many times each is drawn again. */
const REDRAWN: Readonly<Record<string, number>> = {
  '1.1': 3,
  '2.4': 2,
  '3.10': 3,
  '4.3': 2,
  '4.9': 1,
};

const DIFFICULTY_PER_DOUBLED_EFFORT = 4;
const forward = new Positions(2_000_000);

/** The floor cells, as bits, from which a box can reach no goal. */
function findDeadCells({ room }: Puzzle): number {
  const { floor, goals } = room;
  const player = floor.find((cell) => !goals.includes(cell))!;
  const state = sokoban.init({ level: drawRoom(room, goals, player) });
  // The board is the room's sheet less its margin, so both list their cells in the same order.
  const onSheet = [...floor].sort((a, b) => a - b);
  const onBoard = state.squares.flatMap((square, cell) =>
    square === 'floor' || square === 'goal' ? cell : [],
  );
  return floor.reduce((dead, cell, bit) => {
    const boxes = [onBoard[onSheet.indexOf(cell)]];
    return dead | (findStuckBoxes({ ...state, boxes }).length << bit);
  }, 0);
}

/** The positions that a breadth-first player, who avoids dead squares, tries before he wins. */
function measureEffort(puzzle: Puzzle): number {
  const { floor, goals } = puzzle.room;
  const toBits = (cells: readonly number[]): number =>
    cells.reduce((bits, cell) => bits | (1 << floor.indexOf(cell)), 0);
  const solved = toBits(goals);
  const dead = findDeadCells(puzzle);
  forward.enter(puzzle.room);
  forward.add(toBits(puzzle.boxes), floor.indexOf(puzzle.region[0]));
  for (let position = 0; forward.boxes[position] !== solved; position++) {
    const boxes = forward.boxes[position];
    for (const box of listCells(boxes)) {
      for (let side = 0; side < SIDES; side++) {
        const behind = forward.next[box * SIDES + (side ^ 1)];
        const beyond = forward.next[box * SIDES + side];
        if (behind === WALL || !(forward.regions[position] & (1 << behind))) continue;
        if (beyond === WALL || (boxes | dead) & (1 << beyond)) continue;
        if (forward.count === forward.capacity) return forward.count;
        forward.add(boxes ^ (1 << box) ^ (1 << beyond), box);
      }
    }
  }
  return forward.count;
}

function makeLevel(name: string, recipe: Recipe): GradedLevel {
  const dice = seedDice(`campaign ${name} ${REDRAWN[name] ?? 0}`);
  const puzzle = runToEnd(evolvePuzzle(dice, recipe));
  const effort = measureEffort(puzzle);
  return {
    ...writeLevel(puzzle),
    name,
    lines: puzzle.lines.length,
    boxChanges: puzzle.boxChanges,
    effort,
    difficulty: Math.round(puzzle.depth + DIFFICULTY_PER_DOUBLED_EFFORT * Math.log2(effort)),
  };
}

const campaign = STAGES.flatMap(({ levels, boxes, cells, from, to, steps }, stage) =>
  Array.from({ length: levels }, (_, index) => {
    const depth = Math.round(from + ((to - from) * index) / (levels - 1));
    return makeLevel(`${stage + 1}.${index + 1}`, {
      boxes: boxes[index % boxes.length],
      cells,
      minDepth: Math.floor(depth * 0.8),
      depth,
      roomSteps: Math.ceil(steps / 100),
      steps,
    });
  }),
).sort((a, b) => a.difficulty - b.difficulty);

campaign.forEach(({ board, solution, ...figures }, index) => {
  console.log(
    `; ${index + 2} ${JSON.stringify({ ...figures, moves: solution.length })}\n${board}\n`,
  );
});

await writeModule(
  'campaign-generated.ts',
  `/** The campaign's generated levels, in order of measured difficulty. */
export const GENERATED_LEVELS: readonly string[] = [
${campaign.map(({ board }) => `  \`${board}\`,`).join('\n')}
];`,
);
