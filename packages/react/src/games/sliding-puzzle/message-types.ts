import type { SharedMessages } from '../../features/messages';
import type { PuzzleKey } from '../../features/required-keys';
import type { SLIDING_PUZZLE_MESSAGES } from './messages';
import type { SLIDING_PUZZLE_OPTION_MESSAGES } from './option-messages';

/** All of its own strings. */
export type OwnSlidingPuzzleMessages = Omit<
  typeof SLIDING_PUZZLE_MESSAGES & typeof SLIDING_PUZZLE_OPTION_MESSAGES,
  keyof SharedMessages
>;

export type AllSlidingPuzzleMessages = SharedMessages & OwnSlidingPuzzleMessages;

/** The strings that a translation of `<SlidingPuzzle>` must have. `en` lists the optional ones too. */
export type SlidingPuzzleMessages = Record<PuzzleKey | `sliding-puzzle.${RequiredName}`, string>;

type RequiredName =
  | 'title'
  | 'help'
  | 'keys'
  | 'board'
  | 'size'
  | 'time'
  | 'peek'
  | 'gap'
  | 'moved'
  | 'verdict'
  | 'rows'
  | 'columns'
  | 'numbers'
  | 'numbersOn'
  | 'numbersOff'
  | 'numbersOnly'
  | 'shuffle'
  | 'photo';
