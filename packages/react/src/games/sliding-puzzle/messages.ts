import { PUZZLE_MESSAGES } from '../../boards/messages';

export const SLIDING_PUZZLE_MESSAGES = {
  ...PUZZLE_MESSAGES,
  'sliding-puzzle.title': 'Sliding puzzle',
  'sliding-puzzle.help': 'Slide the tiles back into order.',
  'sliding-puzzle.keys': 'An arrow key moves a tile that way, into the gap. B reads the board.',
  'sliding-puzzle.clickToBegin': 'Click a tile next to the gap.',
  'sliding-puzzle.tapToBegin': 'Tap a tile next to the gap.',
  'sliding-puzzle.board': 'Board, {rows} rows of {columns}',
  'sliding-puzzle.small': 'Easy 3×3',
  'sliding-puzzle.medium': 'Medium 4×4',
  'sliding-puzzle.large': 'Hard 5×5',
  'sliding-puzzle.size': '{rows}×{columns}',
  'sliding-puzzle.time': 'Time',
  'sliding-puzzle.peek': 'Picture',
  'sliding-puzzle.pictures': 'Choose a picture',
  'sliding-puzzle.gap': 'gap',
  'sliding-puzzle.gapAt': 'Gap at row {row}, column {column}.',
  'sliding-puzzle.moved': 'Moved {tiles}. Gap at row {row}, column {column}.',
  'sliding-puzzle.verdict': 'Moves: {moves}',
  'sliding-puzzle.shuffle': 'New shuffle',
};
