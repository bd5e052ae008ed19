/** The strings that come with the Options panel. */
export const PUZZLE_SETTINGS_MESSAGES = {
  'sliding-puzzle.rows': 'Rows',
  'sliding-puzzle.columns': 'Columns',
  'sliding-puzzle.numbers': 'Numbers',
  'sliding-puzzle.numbersOn': 'On',
  'sliding-puzzle.numbersOff': 'Off',
  'sliding-puzzle.numbersOnly': 'Numbers only',
  'sliding-puzzle.photo': 'Use your own photo',
  'sliding-puzzle.removePhoto': 'Remove your photo',
  'sliding-puzzle.photoNotKept': 'This photo won’t be kept after a reload. The limit is {size} kB.',
  'sliding-puzzle.photoUnreadable': 'This file can’t be shown. Try a JPEG or a PNG.',
  'sliding-puzzle.lighthouse': 'Lighthouse',
  'sliding-puzzle.reef': 'Coral reef',
  'sliding-puzzle.rocket': 'Rocket',
  'sliding-puzzle.canal': 'Canal',
  'sliding-puzzle.toucan': 'Toucan',
  'sliding-puzzle.fox': 'Fox',
};
