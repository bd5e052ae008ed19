import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CAMPAIGN, CAMPAIGN_CHAPTERS, CAMPAIGN_PARS } from './campaign';
import { CAMPAIGN_SOLUTIONS } from './campaign-solutions';
import { parseLurd } from './formats/lurd';
import { readLevel } from './level';
import { DEFAULT_LEVEL, sokoban } from './rules';
import { solve } from './solver';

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
  it('is the default level and 71 more, each in its one spelling', () => {
    expect(CAMPAIGN).toHaveLength(72);
    expect(CAMPAIGN[0]).toBe(DEFAULT_LEVEL);
    expect(CAMPAIGN.map((level) => readLevel(level).text)).toEqual(CAMPAIGN);
  });

  it('keeps the boards and indexes of the 60 levels of version 0.1.0', () => {
    const released = JSON.stringify(CAMPAIGN.slice(0, 60));
    expect(createHash('sha256').update(released).digest('hex')).toBe(
      '539c7f39520eaf4f10ab653d2ece5a9ab28eea16094001e1895543cfe954ca75',
    );
  });

  it('can be won in exactly par, every level', () => {
    expect(ends.map(({ outcome }) => outcome)).toEqual(Array(72).fill('won'));
    expect(ends.map(({ moves }) => moves)).toEqual(CAMPAIGN_PARS);
    expect(CAMPAIGN_SOLUTIONS.map(({ length }) => length)).toEqual(CAMPAIGN_PARS);
    expect(CAMPAIGN_PARS[0]).toBe(21);
  });

  it('has six chapters, which cover every level in order', () => {
    const chapters = CAMPAIGN_CHAPTERS.map(({ start, end }) => CAMPAIGN.slice(start, end));
    expect(chapters.map(({ length }) => length)).toEqual(Array(6).fill(12));
    expect(chapters.flat()).toEqual(CAMPAIGN);
    expect(CAMPAIGN_CHAPTERS.at(-1).end).toBe(CAMPAIGN.length);
  });

  it('ends in rooms with more floor than any before', () => {
    const floors = ends.map(({ squares }) => squares.filter((s) => /floor|goal/.test(s)).length);
    expect(Math.min(...floors.slice(60))).toBeGreaterThan(Math.max(...floors.slice(0, 60)));
  });

  it('has a hint for each of the roomy levels', () => {
    const results = CAMPAIGN.slice(60).map((level) => solve(sokoban.init({ level })).status);
    expect(results).toEqual(Array(12).fill('solved'));
  });

  it('has no room twice, even turned or mirrored', () => {
    const turned = ['####\n#@ #\n#$##\n#.#\n###', '#####\n#.$@#\n### #\n  ###'].map(readLevel);
    expect(shapeOf(turned[0])).toBe(shapeOf(turned[1]));
    expect(new Set(ends.map(shapeOf)).size).toBe(72);
  });

  it('starts from one box, and takes more pushes with every ten generated levels', () => {
    expect(ends[1].boxes).toHaveLength(1);
    const pushes = [0, 10, 20, 30, 40, 50].map((first) =>
      ends.slice(first, first + 10).reduce((sum, end) => sum + end.pushes, 0),
    );
    expect(pushes).toEqual([...pushes].sort((a, b) => a - b));
  });
});
