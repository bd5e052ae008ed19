import { describe, expect, test } from 'vitest';
import { DIRECTIONS } from '../../../grid';
import { roll, seedDice } from '../../../random';
import { runToEnd } from '../../../search';
import { sokoban } from '../rules';
import { solve } from '.';
import { Budget } from './budget';
import { chartCourse } from './course';
import { Deadlocks } from './deadlocks';
import { readMaze } from './maze';
import { polish } from './polish';
import { follow, suits } from './portfolio';
import { search } from './search';
import { STRATEGIES } from './strategies';

const PATIENT = { timeLimitMs: Infinity };
const start = (level) => sokoban.init({ level });
const toActions = (steps) => steps.map((step) => ({ type: 'move', direction: DIRECTIONS[step] }));

/** Every action must count, and the last must win. */
function expectWin(state, actions) {
  const end = actions.reduce(sokoban.reduce, state);
  expect([end.outcome, end.moves - state.moves]).toEqual(['won', actions.length]);
}

/** The fewest moves, by breadth-first search through the reducer; Infinity if there is no win. */
function fewestMoves(first) {
  const keyOf = ({ player, boxes }) => String.fromCharCode(player, ...boxes.toSorted());
  const states = new Map([[keyOf(first), first]]);
  for (const state of states.values()) {
    for (const direction of DIRECTIONS) {
      const next = sokoban.reduce(state, { type: 'move', direction });
      if (next.outcome === 'won') return next.moves;
      if (!states.has(keyOf(next))) states.set(keyOf(next), next);
    }
  }
  return Infinity;
}

/** Goals are often where a random walk left the boxes, so that many boards can be won. */
function randomLevel(seed) {
  const dice = seedDice(String(seed));
  const [rows, columns] = [5 + roll(dice, 3), 6 + roll(dice, 2)];
  const isInside = (cell, margin) =>
    [cell % columns, columns - 1 - (cell % columns)].every((gap) => gap >= margin) &&
    cell >= margin * columns &&
    cell < (rows - margin) * columns;
  const cells = Array.from({ length: rows * columns }, (_, cell) => cell);
  const floor = cells.filter((cell) => isInside(cell, 1) && roll(dice, 7) > 0);
  const draw = (from) => from.splice(roll(dice, from.length), 1)[0];
  const free = [...floor];
  const player = draw(free);
  const boxes = Array.from({ length: 1 + roll(dice, 4) }, () => {
    const cell = draw(free);
    return isInside(cell, 2) || roll(dice, 3) === 0 ? cell : draw(free);
  }).filter(Boolean);
  const write = (goals) =>
    cells
      .map((cell) => {
        const kind = cell === player ? '@+' : boxes.includes(cell) ? '$*' : ' .';
        const symbol = floor.includes(cell) ? kind[Number(goals.includes(cell))] : '#';
        return cell % columns === columns - 1 ? `${symbol}\n` : symbol;
      })
      .join('');
  let state = start(write(boxes));
  for (let step = 0; step < 80; step++) {
    state = sokoban.reduce(state, { type: 'move', direction: DIRECTIONS[roll(dice, 4)] });
  }
  const goals = [...state.boxes];
  const spare = floor.filter((cell) => !goals.includes(cell));
  if (roll(dice, 2) === 0) goals[0] = draw(spare);
  return write(goals);
}

/** A walled square with boxes in rows and the goals in a block, far from them. */
function warehouse(side, boxCount) {
  const grid = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => Number(x % (side - 1) === 0 || y % (side - 1) === 0)),
  );
  const width = Math.ceil(Math.sqrt(boxCount));
  for (let box = 0; box < boxCount; box++) {
    const [x, y] = [box % width, Math.floor(box / width)];
    grid[2 + y * 2][2 + x * 2] = 2;
    grid[side - 2 - y][side - 2 - x] = 3;
  }
  grid[1][1] = 4;
  return start(grid);
}

describe('against exhaustive search on small random boards', () => {
  const boards = Array.from({ length: 200 }, (_, seed) => {
    const level = randomLevel(seed);
    return { level, state: start(level), fewest: fewestMoves(start(level)) };
  });

  test('the boards are a fair mix of won and lost', () => {
    const winnable = boards.filter(({ fewest }) => fewest < Infinity).length;
    expect(winnable / boards.length).toBeGreaterThan(0.3);
    expect(winnable / boards.length).toBeLessThan(0.7);
  });

  test('solve proves each lost, or wins it in provably the fewest moves', () => {
    for (const { level, state, fewest } of boards) {
      const result = solve(state, PATIENT);
      if (fewest === Infinity) expect(result, level).toEqual({ status: 'unsolvable' });
      else {
        expect([result.actions?.length, result.optimal], level).toEqual([fewest, true]);
        expectWin(state, result.actions);
      }
    }
  });

  test.each(STRATEGIES)('the strategy %j alone wins just those that can be won', (strategy) => {
    for (const { level, state, fewest } of boards) {
      const maze = runToEnd(readMaze(state, new Budget(512)));
      if (!maze?.boxes.length) continue;
      const [forward, backward] = [false, true].map((way) => runToEnd(chartCourse(maze, way)));
      if (!suits(strategy, forward)) continue;
      const deadlocks = new Deadlocks(forward);
      const shared = { forward, backward, deadlocks, forest: [], hotspots: new Map() };
      const legs = runToEnd(follow(strategy, shared));
      expect(legs !== undefined, level).toBe(fewest < Infinity);
      if (legs) runToEnd(polish(maze, legs, ({ steps }) => expectWin(state, toActions(steps))));
    }
  });
});

test('the default level takes 21 moves, provably', () => {
  const result = solve(sokoban.init(), PATIENT);
  expect([result.actions.length, result.optimal]).toEqual([21, true]);
});

test('it carries on from each position on the way, down to the won one', () => {
  let state = sokoban.init();
  for (let left = 21; left > 0; left--) {
    const { actions } = solve(state, PATIENT);
    expect(actions).toHaveLength(left);
    state = sokoban.reduce(state, actions[0]);
  }
  expect(solve(state)).toEqual({ status: 'solved', actions: [], optimal: true });
});

test('a level that starts solved needs a push out and a push back', () => {
  const state = start('#######\n#     #\n# @*  #\n#     #\n#######');
  const { actions } = solve(state, PATIENT);
  expectWin(state, actions);
  expect(actions).toHaveLength(fewestMoves(state));
  expect(solve(start('#####\n#@* #\n#####'), PATIENT).status).toBe('unsolvable');
});

test('a box outside the walls is decoration on a goal, and fatal off one', () => {
  expect(solve(start('#####*\n#@$.#\n#####'), PATIENT).actions).toHaveLength(1);
  expect(solve(start('#####$.\n#@$.#\n#####'), PATIENT).status).toBe('unsolvable');
});

test('a goal room that must be filled from the back is packed in order', () => {
  const state = start(`
##############
#      #######
# $ $  ## ...#
#  $ $    ...#
# $ $  ##  ..#
#  $ $ #######
#@     #
########`);
  const result = solve(state, PATIENT);
  expectWin(state, result.actions);
  expect(result.optimal).toBe(false);
});

test('the largest board is solved', () => {
  const state = warehouse(256, 1);
  expectWin(state, solve(state, PATIENT).actions);
});

test('the same position always gets the same answer', () => {
  expect(solve(warehouse(16, 9), PATIENT)).toEqual(solve(warehouse(16, 9), PATIENT));
});

test('it gives up when time or memory runs out', () => {
  expect(solve(warehouse(200, 900), { timeLimitMs: 0 })).toEqual({ status: 'gave-up' });
  expect(solve(warehouse(200, 900), { ...PATIENT, memoryLimitMb: 8 })).toEqual({
    status: 'gave-up',
  });
});

test('a long search comes in slices', () => {
  const slices = search(warehouse(200, 900), PATIENT);
  for (let count = 0; count < 20; count++) expect(slices.next().done).toBe(false);
});

test.each([{ timeLimitMs: -1 }, { timeLimitMs: NaN }, { memoryLimitMb: '64' }, { limit: 1 }, null])(
  'the options %j are refused',
  (options) => {
    expect(() => solve(sokoban.init(), options)).toThrow(
      expect.objectContaining({ code: 'invalid-option' }),
    );
  },
);
