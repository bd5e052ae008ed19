export const HINT_MESSAGES = {
  hint: 'Hint',
  solve: 'Solve',
  hintMark: 'Help',
  hintUsed: 'Used',
};
