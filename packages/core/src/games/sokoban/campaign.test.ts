import { describe, expect, it } from 'vitest';
import { CAMPAIGN } from './campaign';
import { CAMPAIGN_SOLUTIONS } from './campaign-solutions';
import { parseLurd } from './formats/lurd';
import { readLevel } from './level';
import { DEFAULT_LEVEL, sokoban } from './rules';

const ends = CAMPAIGN.map((level, index) =>
  parseLurd(CAMPAIGN_SOLUTIONS[index]).reduce(sokoban.reduce, sokoban.init({ level })),
);

/** The room's walls and floor, the same text however it is turned or mirrored. */
function shapeOf({ squares, rows, columns }) {
  let grid = Array.from({ length: rows }, (_, y) =>
    squares.slice(y * columns, (y + 1) * columns).map((square) => square.replace('goal', 'floor')),
  );
  const views = [];
  for (let turn = 0; turn < 4; turn++) {
    grid = grid[0].map((_, x) => grid.map((row) => row[x]));
    views.push(grid.join('\n'));
    views.push(grid.reverse().join('\n'));
  }
  return views.sort()[0];
}

describe('the campaign', () => {
  it('is the default level and 59 more, each in its one spelling', () => {
    expect(CAMPAIGN).toHaveLength(60);
    expect(CAMPAIGN[0]).toBe(DEFAULT_LEVEL);
    expect(CAMPAIGN.map((level) => readLevel(level).text)).toEqual(CAMPAIGN);
  });

  it('can be won, every level', () => {
    expect(ends.map(({ outcome }) => outcome)).toEqual(Array(60).fill('won'));
  });

  it('has no room twice, even turned or mirrored', () => {
    const turned = ['####\n#@ #\n#$##\n#.#\n###', '#####\n#.$@#\n### #\n  ###'].map(readLevel);
    expect(shapeOf(turned[0])).toBe(shapeOf(turned[1]));
    expect(new Set(ends.map(shapeOf)).size).toBe(60);
  });

  it('starts from one box, and takes more pushes with every ten levels', () => {
    expect(ends[1].boxes).toHaveLength(1);
    const pushes = [0, 10, 20, 30, 40, 50].map((first) =>
      ends.slice(first, first + 10).reduce((sum, end) => sum + end.pushes, 0),
    );
    expect(pushes).toEqual([...pushes].sort((a, b) => a - b));
  });
});
