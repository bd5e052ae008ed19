export const REPLAY_BAR_MESSAGES = {
  replay: 'Replay',
  replayPlay: 'Play',
  replayPosition: 'Position',
  replaySpeed: 'Speed',
  replayTimes: '{speed}×',
  replayClose: 'Close replay',
};
