import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { findStuckBoxes } from '../deadlocks';
import { sokoban } from '../rules';
import { parseCollection } from './file';
import { parseLurd } from './lurd';

const { GAMELETS_CORPUS, INIT_CWD = '.' } = process.env;
const read = (file) => readFileSync(resolve(INIT_CWD, GAMELETS_CORPUS, 'sokoban', file));

describe.skipIf(!GAMELETS_CORPUS)('published files (skipped without GAMELETS_CORPUS)', () => {
  it('give the counts of an independent reader', () => {
    const [, ...expected] = String(read('expected.tsv')).trim().split('\n');
    const found = expected.map((row) => {
      const [file] = row.split('\t');
      const { levels, problems } = parseCollection(read(file));
      const walls = levels.flatMap(({ board }) => board.match(/#/g)).length;
      return [file, levels.length, problems.length, walls].join('\t');
    });
    expect(found).toEqual(expected);
  });

  it('hold 193 solutions that win, with no box marked as stuck on the way', () => {
    const { levels } = parseCollection(read('Original_and_Extra.sok'));
    const plays = levels.flatMap(({ board, solutions }) =>
      solutions.map((solution) => {
        let state = sokoban.init({ level: board });
        let alarms = findStuckBoxes(state).length;
        for (const action of parseLurd(solution)) {
          state = sokoban.reduce(state, action);
          alarms += findStuckBoxes(state).length;
        }
        return [state.outcome, alarms];
      }),
    );
    expect(plays).toEqual(Array(193).fill(['won', 0]));
  });

  it.each([
    ['title_test.sok', 4, 0, 1],
    ['Parsing.sok', 11, 1, 10],
    ['email_quotes_test.sok', 1, 0, 2],
    ['Interior_empty_rows.sok', 8, 0, 0],
  ])('%s has %i levels, %i problems and %i solutions', (file, ...counts) => {
    const { levels, problems } = parseCollection(read(`edge-cases/${file}`));
    const solutions = levels.flatMap((level) => level.solutions);
    expect([levels.length, problems.length, solutions.length]).toEqual(counts);
  });

  it('are refused when drawn in another alphabet', () => {
    expect(() => parseCollection(read('edge-cases/sokoban-maps-60-plain.txt'))).toThrow(/alphabet/);
  });
});
