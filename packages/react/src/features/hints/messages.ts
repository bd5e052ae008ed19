export const HINT_MESSAGES = {
  hintThinking: 'Thinking…',
  hintMove: 'Next: {direction}',
  hintSolving: 'Solving…',
  hintStop: 'Stop',
  hintLost: 'This position can’t be won.',
  hintUndo: 'Undo {steps}',
  hintGaveUp: 'No solution was found in time.',
};
