import { FRAME_MESSAGES } from '../frame/messages';
import { PUZZLE_MESSAGES } from '../frame/puzzle/messages';
import { DEMO_MESSAGES } from './demo/messages';
import { HINT_MESSAGES } from './hints/messages';
import { SHARE_MESSAGES } from './share/messages';
import { REPLAY_MESSAGES } from './viewer/messages';

/** The strings that games share. Those of features that load on demand load with them. */
export const SHARED_EN = {
  ...FRAME_MESSAGES,
  ...PUZZLE_MESSAGES,
  ...REPLAY_MESSAGES,
  ...DEMO_MESSAGES,
  ...HINT_MESSAGES,
  ...SHARE_MESSAGES,
};
