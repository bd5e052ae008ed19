/** The strings that the puzzles share. */
export const PUZZLE_MESSAGES = {
  solved: 'Solved!',
  moves: 'Moves',
  boardRow: 'Row {row}: {cells}.',
  listSeparator: ', ',
};
