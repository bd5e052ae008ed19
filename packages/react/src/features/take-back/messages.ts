export const TAKE_BACK_MESSAGES = {
  gameReplaced: 'Your last game was replaced.',
  previousGame: 'Back to your last game',
};
