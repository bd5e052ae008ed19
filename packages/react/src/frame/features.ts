import { attract } from '../features/attract';
import { fullScreen } from '../features/full-screen';
import { options } from '../features/options';
import { replay } from '../features/replay';
import { share } from '../features/share';
import { sound } from '../features/sound';
import { takeBack } from '../features/take-back';
import type { FrameFeature } from '../parts/feature';
import { PART_MESSAGES } from '../parts/messages';
import { PART_CHECKS } from '../parts/props';
import { listOf } from '../player/prop-checks';
import { OPTIONAL_COMMANDS } from './command-names';
import { HOOK_FEATURES } from './hook-features';

const parts: FrameFeature = {
  name: 'parts',
  props: { ...PART_CHECKS, disableCommands: listOf(OPTIONAL_COMMANDS) },
  messages: PART_MESSAGES,
};

/** What every game has, round the `extras` of its kind, in the order in which they resolve the options. */
export function standardFeatures(extras: readonly FrameFeature[]): readonly FrameFeature[] {
  return [
    parts,
    options,
    ...extras,
    share,
    replay,
    attract,
    sound,
    fullScreen,
    takeBack,
    ...HOOK_FEATURES,
  ];
}
