export const REPLAY_MESSAGES = {
  watch: 'Watch replay',
  replay: 'Replay',
  replayPlay: 'Play',
  replayPosition: 'Position',
  replaySpeed: 'Speed',
  replayTimes: '{speed}×',
  replayClose: 'Close replay',
};
