/** The strings that the puzzles share. */
export const PUZZLE_MESSAGES = {
  solved: 'Solved!',
  moves: 'Moves',
  hint: 'Hint',
  solve: 'Solve',
  boardRow: 'Row {row}: {cells}.',
  listSeparator: ', ',
};
