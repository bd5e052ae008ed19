/** The strings that come with zooming, copying, pasting and opening files. */
export const SOKOBAN_TOOL_MESSAGES = {
  'sokoban.seeAll': 'See the whole level',
  'sokoban.open': 'Open a level file',
  'sokoban.openFailed': '{name} can’t be opened. {message}',
  'sokoban.openAnother': 'Open another',
  'sokoban.lurd': 'Moves from the start, as LURD',
  'sokoban.copy': 'Copy moves',
  'sokoban.pasted': 'The pasted moves solved the level.',
  'sokoban.copied': 'Moves copied.',
  'sokoban.copyFailed': 'The moves are selected; copy them by hand.',
  'sokoban.play': 'Play moves',
  'sokoban.playFailed': 'These moves can’t be played. {message}',
};
