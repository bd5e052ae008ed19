/** The strings that come with the first hint. */
export const ADVICE_MESSAGES = {
  hintFailed: 'The hint couldn’t be worked out.',
  hintThinking: 'Thinking…',
  hintMove: 'Next: {direction}',
  hintSolving: 'Solving…',
  hintStop: 'Stop',
  hintLost: 'This position can’t be won.',
  hintUndo: 'Undo {steps}',
  hintGaveUp: 'No solution was found in time.',
};
