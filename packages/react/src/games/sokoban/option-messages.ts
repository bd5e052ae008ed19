import { translator, type Translate } from '../../shell/messages';
import type { SokobanHost } from './kit';

export const SOKOBAN_OPTION_MESSAGES = {
  'sokoban.numbered': 'Level {number}',
  'sokoban.author': 'By {author}',
  'sokoban.progress': 'Solved: {solved} of {levels}',
  'sokoban.solvedIn': 'Solved, best {moves}',
  'sokoban.solvedWithHelp': 'Solved with help',
  'sokoban.page': 'Show levels',
  'sokoban.range': '{first}–{last}',
  'sokoban.problems': 'Levels that can’t be played: {count}',
  'sokoban.problem': 'Line {line}: {message}',
  'sokoban.open': 'Open a level file',
  'sokoban.openFailed': '{name} can’t be opened. {message}',
  'sokoban.lurd': 'Moves from the start, as LURD',
  'sokoban.copy': 'Copy moves',
  'sokoban.copied': 'Moves copied.',
  'sokoban.copyFailed': 'The moves are selected; copy them by hand.',
  'sokoban.play': 'Play moves',
  'sokoban.playFailed': 'These moves can’t be played. {message}',
};

export function optionTranslator({
  props,
}: SokobanHost): Translate<typeof SOKOBAN_OPTION_MESSAGES> {
  return translator(SOKOBAN_OPTION_MESSAGES, props.messages);
}
