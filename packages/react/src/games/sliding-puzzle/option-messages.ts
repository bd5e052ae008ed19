export const SLIDING_PUZZLE_OPTION_MESSAGES = {
  'sliding-puzzle.rows': 'Rows',
  'sliding-puzzle.columns': 'Columns',
  'sliding-puzzle.numbers': 'Numbers',
  'sliding-puzzle.numbersOn': 'On',
  'sliding-puzzle.numbersOff': 'Off',
  'sliding-puzzle.numbersOnly': 'Numbers only',
  'sliding-puzzle.shuffle': 'New shuffle',
  'sliding-puzzle.photo': 'Use your own photo',
};
