/** The labels of the player's own commands and notices. */
export const PLAYER_MESSAGES = {
  start: 'Start',
  continue: 'Continue',
  pause: 'Pause',
  resume: 'Resume',
  restart: 'Restart',
  quit: 'Quit',
  playAgain: 'Play again',
  undo: 'Undo',
  redo: 'Redo',
  close: 'Close',
  retry: 'Try again',
  downloadFailed: 'Part of the game couldn’t be downloaded.',
};
