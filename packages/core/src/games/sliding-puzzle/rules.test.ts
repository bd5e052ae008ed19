import { describe, expect, test } from 'vitest';
import { checkSteps, subjectsOf } from '../../../test/subjects';
import { moves, reduceAll, refusalOf } from '../../../test/support';
import { slidingPuzzle } from './rules';
import { isSolvable } from './tiles';

const after = (letters, tiles) =>
  reduceAll(slidingPuzzle, slidingPuzzle.init({ tiles }), moves(letters));
const CENTRE_GAP = [1, 2, 3, 4, 0, 5, 7, 8, 6];
const solvedTiles = (count) => Array.from({ length: count }, (_, cell) => (cell + 1) % count);

function permutations(items) {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** Every board that slides can reach from the solved one, by breadth-first search. */
function reachable(size) {
  const solved = solvedTiles(size.rows * size.columns);
  const boards = new Map([[String(solved), solved]]);
  for (const tiles of boards.values()) {
    for (const action of moves('udlr')) {
      const next = slidingPuzzle.reduce({ ...size, tiles, moves: 0, outcome: 'playing' }, action);
      boards.set(String(next.tiles), next.tiles);
    }
  }
  return boards;
}

describe('sliding', () => {
  test.each([
    ['l', [1, 2, 3, 4, 5, 0, 7, 8, 6]],
    ['r', [1, 2, 3, 0, 4, 5, 7, 8, 6]],
    ['u', [1, 2, 3, 4, 8, 5, 7, 0, 6]],
    ['d', [1, 0, 3, 4, 2, 5, 7, 8, 6]],
  ])("a direction is the tile's, not the gap's: %s", (letter, tiles) => {
    expect(after(letter, CENTRE_GAP)).toMatchObject({ tiles, moves: 1 });
  });

  test.each([...'lrud'])("no tile slides across a row's end or in from outside: %s", (letter) => {
    const atEdge = after(letter, CENTRE_GAP);
    expect(slidingPuzzle.reduce(atEdge, moves(letter)[0])).toBe(atEdge);
  });

  test('the win comes with the move that solves the board, and stops play', () => {
    expect(after('l', CENTRE_GAP).outcome).toBe('playing');
    const won = after('ludr', CENTRE_GAP);
    expect(won.tiles).toEqual(solvedTiles(9));
    expect(slidingPuzzle.summary(won)).toEqual({ outcome: 'won', score: 2, moves: 2 });
    expect(slidingPuzzle.best).toBe('lowest');
  });
});

describe('shuffling', () => {
  test.each([
    [2, 2],
    [2, 3],
    [3, 2],
    [2, 4],
    [4, 2],
  ])('on %i×%i, the solvable boards are exactly those that slides reach', (rows, columns) => {
    const size = { rows, columns };
    const solvable = permutations(solvedTiles(rows * columns)).filter((tiles) =>
      isSolvable(tiles, size),
    );
    expect(solvable.map(String).sort().join(' ')).toBe(
      [...reachable(size).keys()].sort().join(' '),
    );
  });

  test.each([
    [2, 2],
    [3, 2],
  ])('on %i×%i, a shuffle is uniform over the solvable, unsolved boards', (rows, columns) => {
    const size = { rows, columns };
    const [, ...unsolved] = reachable(size).keys();
    const each = 50;
    const counts = new Map();
    for (let seed = 0; seed < unsolved.length * each; seed++) {
      const board = String(slidingPuzzle.init({ size, seed }).tiles);
      counts.set(board, (counts.get(board) ?? 0) + 1);
    }
    expect([...counts.keys()].sort()).toEqual(unsolved.sort());
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquared).toBeLessThan(unsolved.length + 4 * Math.sqrt(2 * unsolved.length));
  });

  test.each([
    [4, 4],
    [5, 5],
    [3, 6],
    [6, 3],
    [20, 20],
  ])('on %i×%i, a shuffle is solvable by the count of inversions', (rows, columns) => {
    for (let seed = 0; seed < 20; seed++) {
      const { tiles } = slidingPuzzle.init({ size: { rows, columns }, seed });
      const numbers = tiles.filter(Boolean);
      const inversions = numbers.flatMap((tile, at) =>
        numbers.slice(at).filter((later) => later < tile),
      ).length;
      const rowsBelowGap = rows - 1 - Math.floor(tiles.indexOf(0) / columns);
      expect((inversions + (columns % 2 ? 0 : rowsBelowGap)) % 2).toBe(0);
    }
  });
});

describe('options', () => {
  test('the default is 4×4, and a size or a seed has one spelling', () => {
    expect(slidingPuzzle.setup({ seed: 7 })).toEqual({ size: { rows: 4, columns: 4 }, seed: '7' });
  });

  test('tiles decide the size if they fill a square, and outrank a seed', () => {
    expect(slidingPuzzle.setup({ tiles: CENTRE_GAP, seed: 1 })).toEqual({
      size: { rows: 3, columns: 3 },
      tiles: CENTRE_GAP,
    });
  });

  test("a later change to the host's tiles does not reach the game", () => {
    const tiles = [...CENTRE_GAP];
    const state = slidingPuzzle.init({ tiles });
    tiles.reverse();
    expect(state.tiles).toEqual(CENTRE_GAP);
  });

  test('unsolvable tiles are refused', () => {
    const tiles = [...solvedTiles(16).slice(0, 13), 15, 14, 0];
    expect(refusalOf(() => slidingPuzzle.init({ tiles })).code).toBe('unsolvable-tiles');
  });

  test.each([
    [{ size: 1 }, 'size must be a whole number from 2 to 20, not 1'],
    [{ size: 21 }, 'not 21'],
    [{ size: 3.5 }, 'not 3.5'],
    [{ size: NaN }, 'not NaN'],
    [{ size: '4' }, 'not "4"'],
    [{ size: { rows: 3 } }, 'size.columns'],
    [{ size: { rows: 21, columns: 3 } }, 'size.rows'],
    [{ seed: NaN }, 'seed'],
    [{ tiles: '1230' }, 'tiles must be an array'],
    [{ tiles: [] }, 'tiles.length'],
    [{ tiles: solvedTiles(441) }, 'tiles.length'],
    [{ tiles: [1, 2, 3, 0], size: 3 }, 'tiles.length must be 9'],
    [{ tiles: [1, 1, 2, 0] }, 'tiles[1]'],
    [{ tiles: [1, 2, 3, 4] }, 'tiles[3]'],
    [{ tiles: [1, NaN, 3, 0] }, 'tiles[1]'],
  ])('bad options name their cause: %#', (options, cause) => {
    const error = refusalOf(() => slidingPuzzle.init(options));
    expect(error.code).toBe('invalid-option');
    expect(error.message).toContain(cause);
  });
});

test.each(subjectsOf(slidingPuzzle))('invariants of $name', (subject) => {
  checkSteps(subject, (before, state) => {
    const { tiles } = state;
    const solved = solvedTiles(state.rows * state.columns);
    expect([...tiles].sort()).toEqual([...solved].sort());
    expect(tiles.filter((tile, cell) => tile !== before.tiles[cell])).toHaveLength(2);
    expect(isSolvable(tiles, state)).toBe(true);
    expect(state.moves).toBe(before.moves + 1);
    expect(state.outcome).toBe(String(tiles) === String(solved) ? 'won' : 'playing');
  });
});
