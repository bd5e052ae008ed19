import { describe, expect, it } from 'vitest';
import { parseLurd, toLurd } from '../formats/lurd';
import { readLevel } from '../level';
import { sokoban } from '../rules';
import { generateLevel } from '.';
import { generate } from './generate';

describe('generateLevel', () => {
  // Daily puzzles and their replays depend on these. If one fails, mend the code, never the board.
  it.each([
    ['easy', 2, ' ####| #  #####|##  $  @#|#   $ . #|#  #  . #|#########'],
    ['easy', '2027-01-01', '   ####| ### .##|##   ..#|# $ $ ##|#  $ ##|### @#|  ####'],
    ['medium', 1, ' ####|##@ ###|# .$  #|#  .$ #|# .$ ##|##  ##|#  ##|#  #|####'],
    [
      'medium',
      '2027-01-01',
      ' ####| #  #|##.$#|#. @####|## $$  #| # $   #| ##  .##|  ###.#|    ###',
    ],
    ['hard', 1, ' ####| #  #|##  ###|# * $ #|# . ..#|# $ ###|## $  #| ## @ #|  #####'],
    ['hard', '2027-01-01', ' ######|##@ ..#|# $ * #|#  $$ #|##$ ###|#.. #|#  ##|#  #|####'],
  ])('gives the same %s level for the seed %j in every release', (difficulty, seed, rows) => {
    const { board, solution } = generateLevel({ seed, difficulty });
    expect(board.replaceAll('\n', '|')).toBe(rows);
    const end = parseLurd(solution).reduce(sokoban.reduce, sokoban.init({ level: board }));
    expect(end.outcome).toBe('won');
  });

  it('makes a different, compact level from each seed, and its solution moves every box', () => {
    const levels = Array.from({ length: 10 }, (_, seed) =>
      generateLevel({ seed, difficulty: 'easy' }),
    );
    expect(new Set(levels.map(({ board }) => board)).size).toBe(levels.length);
    for (const { board, solution } of levels) {
      const first = sokoban.init({ level: board });
      const actions = parseLurd(solution);
      const unmoved = new Set(first.boxes);
      const end = actions.reduce((state, action) => {
        const next = sokoban.reduce(state, action);
        unmoved.delete(next.player);
        return next;
      }, first);
      expect([end.outcome, unmoved.size]).toEqual(['won', 0]);
      expect(toLurd(first, actions)).toBe(solution);
      expect(readLevel(board).text).toBe(board);
      expect(Math.max(first.rows, first.columns)).toBeLessThanOrEqual(10);
    }
  });

  it('defaults to the seed 0, as text or number, and to medium', () => {
    expect(generateLevel()).toEqual(generateLevel({ seed: '0', difficulty: 'medium' }));
  });

  it('gives the same levels when two searches take turns', () => {
    const options = [1, 2].map((seed) => ({ seed, difficulty: 'easy' }));
    const searches = options.map(generate);
    const levels = [];
    let turns = 0;
    for (; !levels[0] || !levels[1]; turns++)
      levels[turns % 2] ??= searches[turns % 2].next().value;
    expect(levels).toEqual(options.map(generateLevel));
    expect(turns).toBeGreaterThan(50);
  });

  it.each([{ difficulty: 'toString' }, { seed: NaN }, { sead: 1 }, null])(
    'refuses %j',
    (options) => {
      expect(() => generateLevel(options)).toThrow(
        expect.objectContaining({ code: 'invalid-option' }),
      );
    },
  );
});
