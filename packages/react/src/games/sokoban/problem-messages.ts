/**
 * What is wrong with a board, by `reason`. The game doesn't download these: in English it shows the
 * error's own message.
 */
export const LEVEL_PROBLEM_MESSAGES = {
  'sokoban.too-large': 'The level is too large.',
  'sokoban.unknown-character': 'There is an unknown character at row {row}, column {column}.',
  'sokoban.no-player': 'The level needs a player.',
  'sokoban.several-players': 'The level has more than one player.',
  'sokoban.no-box': 'The level needs a box and a goal.',
  'sokoban.too-many-boxes': 'There are more boxes ({boxes}) than goals ({goals}).',
  'sokoban.too-many-goals': 'There are more goals ({goals}) than boxes ({boxes}).',
  'sokoban.open-wall': 'The wall is open at row {row}, column {column}.',
  'sokoban.stuck-box': 'The box at row {row}, column {column} can never reach a goal.',
};
