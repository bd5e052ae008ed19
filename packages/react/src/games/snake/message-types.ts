import type { SharedMessages } from '../../features/messages';
import type { CommonKey } from '../../features/required-keys';
import type { SNAKE_MESSAGES } from './messages';
import type { SNAKE_OPTION_MESSAGES } from './option-messages';

/** All of its own strings. */
export type OwnSnakeMessages = Omit<
  typeof SNAKE_MESSAGES & typeof SNAKE_OPTION_MESSAGES,
  keyof SharedMessages
>;

export type AllSnakeMessages = SharedMessages & OwnSnakeMessages;

/** The strings that a translation of `<Snake>` must have. `en` lists the optional ones too. */
export type SnakeMessages = Record<CommonKey | `snake.${RequiredName}`, string>;

type RequiredName =
  | 'title'
  | 'help'
  | 'keys'
  | 'board'
  | 'score'
  | 'verdict'
  | 'length'
  | 'ate'
  | 'red'
  | 'blue'
  | 'white'
  | 'green'
  | 'size'
  | 'small'
  | 'medium'
  | 'large'
  | 'speed'
  | 'slow'
  | 'normal'
  | 'fast'
  | 'edges'
  | 'wrap'
  | 'walls'
  | 'food'
  | 'mixed'
  | 'plain';
