export const HINT_MESSAGES = {
  hint: 'Hint',
  solve: 'Solve',
  hintFailed: 'The hint couldn’t be worked out.',
  hintThinking: 'Thinking…',
  hintMove: 'Next: {direction}',
  hintSolving: 'Solving…',
  hintStop: 'Stop',
  hintLost: 'This position can’t be won.',
  hintUndo: 'Undo {steps}',
  hintGaveUp: 'No solution was found in time.',
};
