export const SAVING_MESSAGES = {
  saveFailed: 'Your game couldn’t be saved.',
  playedElsewhere: 'This game was also played elsewhere. Both are kept.',
  otherGame: 'Open the other game',
};
