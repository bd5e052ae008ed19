import { expect, test } from 'vitest';
import { refusalOf } from '../../../test/support';
import { checkLevel, sokoban } from '.';
import { CAMPAIGN } from './campaign';

const at = (reason, row, column) => ({ reason, row, column });

test('no level of the campaign has a problem', () => {
  expect(CAMPAIGN.flatMap((level) => checkLevel(level))).toEqual([]);
});

test.each([
  ['nothing', '', [{ reason: 'no-player' }, { reason: 'no-box' }]],
  ['no player', '#####|# $.#|#####', [{ reason: 'no-player' }]],
  [
    'two players',
    '######|#@$.@#|######',
    [at('several-players', 1, 1), at('several-players', 1, 4)],
  ],
  ['a box too many', '######|#@$$.#|######', [{ reason: 'too-many-boxes', boxes: 2, goals: 1 }]],
  ['a goal too many', '######|#@$..#|######', [{ reason: 'too-many-goals', boxes: 1, goals: 2 }]],
  ['two gaps in its wall', '# ####|#@$.  |######', [at('open-wall', 0, 1), at('open-wall', 1, 5)]],
  ['a strange character', '######|#@$x.#|######', [at('unknown-character', 1, 3)]],
  [
    'a strange number',
    [
      [1, 1],
      [1, 7],
    ],
    [at('unknown-character', 1, 1)],
  ],
  [
    'several faults',
    '# ##|#@$#|####',
    [{ reason: 'too-many-boxes', boxes: 1, goals: 0 }, at('open-wall', 0, 1)],
  ],
  [
    'a margin, which its squares count',
    '\n\n   ## ##\n   #@$.#\n   #####',
    [at('open-wall', 2, 5)],
  ],
  ['too many squares', '999#', [{ reason: 'too-large' }]],
])('a board with %s has the problems that the rules refuse it with', (_, level, problems) => {
  expect(checkLevel(level)).toEqual(problems);
  expect(refusalOf(() => sokoban.init({ level })).details).toEqual(problems);
});

test.each([
  ['in a corner', '\n #####\n #$@.#\n #####', [at('stuck-box', 2, 2)]],
  ['along a wall with no goal', '#####|# $ #|#@. #|#####', [at('stuck-box', 1, 2)]],
  [
    'held by another',
    '#######|#.$$. #|#  @  #|#######',
    [at('stuck-box', 1, 2), at('stuck-box', 1, 3)],
  ],
  ['outside the walls', '####|#@.#$|####', [at('stuck-box', 1, 4)]],
])('a box %s is stuck, and the level still opens', (_, level, problems) => {
  expect(checkLevel(level)).toEqual(problems);
  expect(sokoban.init({ level }).outcome).toBe('playing');
});

test('what is no level at all is an error', () => {
  expect(refusalOf(() => checkLevel(undefined)).code).toBe('invalid-option');
});
