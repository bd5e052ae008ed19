import { attract } from '../features/attract';
import { countdown } from '../features/countdown';
import { describe } from '../features/describe';
import { fullScreen } from '../features/full-screen';
import { hints } from '../features/hints';
import { modes } from '../features/modes';
import { options } from '../features/options';
import { rating } from '../features/rating';
import { replay } from '../features/replay';
import { share } from '../features/share';
import { sound } from '../features/sound';
import { timed } from '../features/timed';
import type { FrameFeature } from '../parts/feature';
import { PART_MESSAGES } from '../parts/messages';
import { PART_CHECKS } from '../parts/props';
import { listOf } from '../player/prop-checks';
import { OPTIONAL_COMMANDS } from './command-names';
import { HOOK_FEATURES } from './hook-features';
import { ownCommands } from './own-commands';

const parts: FrameFeature = {
  name: 'parts',
  props: { ...PART_CHECKS, disableCommands: listOf(OPTIONAL_COMMANDS) },
  messages: PART_MESSAGES,
};

/** What every game in the frame has, in the order in which they resolve the options. */
export const STANDARD_FEATURES: readonly FrameFeature[] = [
  parts,
  ownCommands,
  timed,
  options,
  modes,
  countdown,
  hints,
  describe,
  rating,
  share,
  replay,
  attract,
  sound,
  fullScreen,
  ...HOOK_FEATURES,
];
