import type { SokobanCollection } from '@gamelets/core/sokoban';

/** A lesson's solution sets its par, and so its stars. */
function lesson(solution: string, rows: string[]): SokobanCollection['levels'][number] {
  return { title: '', author: '', board: rows.join('\n'), solutions: [solution] };
}

// prettier-ignore
export const LESSONS: SokobanCollection = {
  title: '',
  author: '',
  problems: [],
  levels: [
    lesson('rRR', [
      '#######',
      '#     #',
      '#@ $ .#',
      '#     #',
      '#######',
    ]),
    lesson('RurDD', [
      '######',
      '#    #',
      '#@$  #',
      '#    #',
      '#  . #',
      '######',
    ]),
    lesson('urrdLL', [
      '#######',
      '#     #',
      '# .@$ #',
      '#     #',
      '#######',
    ]),
    lesson('RRRlddlUluRR', [
      '#######',
      '#   ###',
      '#@$ ..#',
      '# $ ###',
      '#   ###',
      '#######',
    ]),
    lesson('uurDDRdLurRUrDuuL', [
      '#######',
      '#  .  #',
      '# $#$ #',
      '#@ $  #',
      '#.   .#',
      '#######',
    ]),
  ],
};
