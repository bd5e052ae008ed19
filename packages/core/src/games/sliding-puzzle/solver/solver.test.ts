import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DIRECTIONS } from '../../../grid';
import { roll, seedDice } from '../../../random';
import { runToEnd } from '../../../search';
import { slidingPuzzle } from '../rules';
import { findWithin } from './deepening';
import { buildHeuristic, bytesToBuild } from './heuristic';
import { solve } from './index';
import { peel } from './peel';
import { search } from './search';
import { shelfFor } from './tables';

const { GAMELETS_CORPUS } = process.env;
const UNHURRIED = { timeLimitMs: Infinity };

const move = (state, direction) =>
  slidingPuzzle.reduce({ ...state, outcome: 'playing' }, { type: 'move', direction });

function solvedBoard(rows, columns) {
  const tiles = Array.from({ length: rows * columns }, (_, at) => (at + 1) % (rows * columns));
  return slidingPuzzle.init({ size: { rows, columns }, tiles });
}

function scramble(rows, columns, moves, seed) {
  const dice = seedDice(String(seed));
  let state = solvedBoard(rows, columns);
  while (state.moves < moves) state = move(state, DIRECTIONS[roll(dice, 4)]);
  return state;
}

const explored = new Map();

/** Every solvable board, breadth-first through the reducer, so `moves` is its true distance. */
function allBoards(rows, columns) {
  const shape = `${rows}x${columns}`;
  if (explored.has(shape)) return explored.get(shape);
  const boards = [solvedBoard(rows, columns)];
  const seen = new Set([boards[0].tiles.join('')]);
  for (const board of boards) {
    for (const direction of DIRECTIONS) {
      const next = move(board, direction);
      if (seen.size < seen.add(next.tiles.join('')).size) boards.push(next);
    }
  }
  explored.set(shape, boards);
  return boards;
}

const sample = (boards, count) =>
  boards.filter((_, at) => (boards.length - 1 - at) % Math.ceil(boards.length / count) === 0);

function expectWin(state, result) {
  expect(result.status).toBe('solved');
  const end = result.actions.reduce(slidingPuzzle.reduce, state);
  expect([end.outcome, end.moves - state.moves]).toEqual(['won', result.actions.length]);
}

/** A clock that moves a millisecond at each reading, whatever the machine's speed. */
function useCountingClock() {
  const clock = { now: 0 };
  vi.spyOn(Date, 'now').mockImplementation(() => clock.now++);
  return clock;
}

afterEach(() => vi.restoreAllMocks());

describe('against exhaustive search', { timeout: 60_000 }, () => {
  const shapes = [
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
    [3, 3],
  ];

  it.each(shapes)('solves %i×%i boards in the fewest moves', (rows, columns) => {
    for (const board of sample(allBoards(rows, columns), 120)) {
      const result = solve(board, UNHURRIED);
      expectWin(board, result);
      expect([result.actions.length, result.optimal]).toEqual([board.moves, true]);
    }
  });

  it.each(shapes)('has %i×%i tables that never overestimate', (rows, columns) => {
    const heuristic = runToEnd(buildHeuristic({ rows, columns }, 4));
    for (const board of sample(allBoards(rows, columns), 60)) {
      expect(Math.max(...heuristic.assess(board.tiles).bounds)).toBeLessThanOrEqual(board.moves);
      if (board.moves < 2) continue;
      expect(runToEnd(findWithin(board, heuristic, board.moves))).toHaveLength(board.moves);
      expect(runToEnd(findWithin(board, heuristic, board.moves - 2))).toBeUndefined();
    }
  });

  it('calls a 2×3 board unsolvable exactly when no moves lead to it', () => {
    const reachable = new Set(allBoards(2, 3).map(({ tiles }) => tiles.join('')));
    const orders = (rest) =>
      rest.length === 0
        ? [[]]
        : rest.flatMap((tile) => orders(rest.filter((t) => t !== tile)).map((o) => [tile, ...o]));
    for (const tiles of orders([0, 1, 2, 3, 4, 5])) {
      const { status } = solve({ ...solvedBoard(2, 3), tiles }, UNHURRIED);
      expect(status).toBe(reachable.has(tiles.join('')) ? 'solved' : 'unsolvable');
    }
  });

  it.skipIf(!GAMELETS_CORPUS)('matches the published 3×3 counts (needs GAMELETS_CORPUS)', () => {
    const counts = [];
    for (const { moves } of allBoards(3, 3)) counts[moves] = (counts[moves] ?? 0) + 1;
    const text = readFileSync(
      join(GAMELETS_CORPUS, 'sliding-puzzle/puzzle8-distances.tsv'),
      'utf8',
    );
    expect(counts.map((count, moves) => `${moves}\t${count}`)).toEqual(
      text.trim().split('\n').slice(1),
    );
  });
});

describe('on any shape', { timeout: 60_000 }, () => {
  it('peels every shape to a win', () => {
    for (const rows of [2, 3, 4, 5, 9, 20]) {
      for (const columns of [2, 3, 4, 7, 20]) {
        for (let seed = 0; seed < 200 / (rows * columns); seed++) {
          const board = slidingPuzzle.init({ size: { rows, columns }, seed });
          const { route } = runToEnd(peel(board, 1 + seed));
          const end = route.reduce((state, step) => move(state, DIRECTIONS[step ^ 1]), board);
          expect(end.outcome).toBe('won');
        }
      }
    }
  });

  it.each([
    [4, 4],
    [2, 20],
    [13, 7],
    [20, 20],
  ])('proves a nearly solved %i×%i board in a few slices', (rows, columns) => {
    const board = scramble(rows, columns, 24, 'near');
    expect([...search(board, UNHURRIED)].length).toBeLessThan(50);
    const result = solve(board, UNHURRIED);
    expectWin(board, result);
    expect(result.optimal).toBe(true);
  });

  it('keeps the order that a large board has', () => {
    useCountingClock();
    const board = scramble(12, 12, 150, 'partly');
    const result = solve(board, { timeLimitMs: 300 });
    expectWin(board, result);
    expect(result.actions.length).toBeLessThanOrEqual(150);
  });

  it('stops at its time limit, with a better solution for more time and no false proof', () => {
    const clock = useCountingClock();
    const board = slidingPuzzle.init({ size: { rows: 7, columns: 6 }, seed: 1 });
    const [hurried, patient] = [15, 400].map((timeLimitMs) => {
      clock.now = 0;
      const result = solve(board, { timeLimitMs });
      expect(clock.now).toBeLessThan(timeLimitMs + 10);
      expectWin(board, result);
      expect(result.optimal).toBe(false);
      return result.actions.length;
    });
    expect(patient).toBeLessThan(hurried);
  });

  it('returns from a board too large to prove, even with no time limit', () => {
    const board = slidingPuzzle.init({ size: 8, seed: 1 });
    expectWin(board, solve(board, { ...UNHURRIED, memoryLimitMb: 1 }));
  });

  it('gives up when there is no time at all', () => {
    expect(solve(slidingPuzzle.init({ size: 20 }), { timeLimitMs: 0 })).toEqual({
      status: 'gave-up',
    });
  });
});

describe('the tables', { timeout: 60_000 }, () => {
  it('survive searches that are abandoned or interleaved while they are built', () => {
    const board = slidingPuzzle.init({ size: { rows: 2, columns: 6 }, seed: 3 });
    const withoutTables = solve(board, { ...UNHURRIED, memoryLimitMb: 1 });
    const isBuilt = () => shelfFor(board, 2 ** 26).sets[0].heuristic !== undefined;
    const [abandoned, ...others] = [0, 1, 2].map(() => search(board, UNHURRIED));
    for (let slice = 0; slice < 60; slice++) for (const one of [abandoned, ...others]) one.next();
    abandoned.return();
    expect(isBuilt()).toBe(false);
    for (const result of others.map(runToEnd)) {
      expectWin(board, result);
      expect([result.actions.length, result.optimal]).toEqual([withoutTables.actions.length, true]);
    }
    expect(isBuilt()).toBe(true);
  });

  it('are dropped when a later search has less memory', () => {
    const size = { rows: 4, columns: 4 };
    const groupSizes = (bytes) => shelfFor(size, bytes).sets.map((set) => set.groupSize);
    expect(groupSizes(2 ** 27)).toEqual([5, 6]);
    expect(groupSizes(bytesToBuild(size, 5))).toEqual([5]);
    expect(groupSizes(bytesToBuild(size, 5) - 1)).toEqual([]);
  });
});

describe('bad input', () => {
  const board = slidingPuzzle.init({ size: 2 });

  it.each([
    [{ timeLimitMs: -1 }, /timeLimitMs/],
    [{ timeLimitMs: NaN }, /timeLimitMs/],
    [{ timeLimitMs: '5' }, /timeLimitMs/],
    [{ memoryLimitMb: 0 }, /memoryLimitMb/],
    [{ timeLimit: 5 }, /"timeLimit"/],
    [null, /options/],
  ])('refuses the options %o', (options, message) => {
    expect(() => solve(board, options)).toThrow(message);
  });

  it.each([
    [undefined, /state must be/],
    [{ ...board, rows: 21 }, /rows/],
    [{ ...board, tiles: [1, 1, 2, 0] }, /tiles/],
    [{ ...board, tiles: [1, 2, 0] }, /tiles/],
  ])('refuses the state %o', (state, message) => {
    expect(() => solve(state)).toThrow(message);
  });

  it('takes a fractional time limit', () => {
    expectWin(board, solve(board, { timeLimitMs: 60_000.5 }));
  });
});
