/** The strings that the puzzles share. */
export const PUZZLE_MESSAGES = {
  solved: 'Solved!',
  moves: 'Moves',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  solve: 'Solve',
  blocked: 'Blocked',
  boardRow: 'Row {row}: {cells}.',
  listSeparator: ', ',
};
