import type { SharedMessages } from '../../features/messages';
import type { PuzzleKey } from '../../features/required-keys';
import type { SOKOBAN_MESSAGES } from './messages';
import type { SOKOBAN_OPTION_MESSAGES } from './option-messages';

/** All of its own strings. */
export type OwnSokobanMessages = Omit<
  typeof SOKOBAN_MESSAGES & typeof SOKOBAN_OPTION_MESSAGES,
  keyof SharedMessages
>;

export type AllSokobanMessages = SharedMessages & OwnSokobanMessages;

/** The strings that a translation of `<Sokoban>` must have. `en` lists the optional ones too. */
export type SokobanMessages = Record<PuzzleKey | `sokoban.${RequiredName}`, string>;

type RequiredName =
  | 'title'
  | 'help'
  | 'keys'
  | 'board'
  | 'level'
  | 'levels'
  | 'next'
  | 'pushes'
  | 'verdict'
  | 'playerAt'
  | 'boxAt'
  | 'placed'
  | 'stuck'
  | 'window'
  | 'wall'
  | 'floor'
  | 'goal'
  | 'outside'
  | 'box'
  | 'boxOnGoal'
  | 'stuckBox'
  | 'player'
  | 'playerOnGoal'
  | 'numbered'
  | 'author'
  | 'progress'
  | 'solvedIn'
  | 'solvedWithHelp'
  | 'page'
  | 'range'
  | 'problems'
  | 'problem'
  | 'open'
  | 'openFailed'
  | 'lurd'
  | 'copy'
  | 'copied'
  | 'copyFailed'
  | 'play'
  | 'playFailed';
