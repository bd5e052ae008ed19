import { attract } from '../features/attract';
import { fullScreen } from '../features/full-screen';
import { options } from '../features/options';
import { replay } from '../features/replay';
import { share } from '../features/share';
import { sound } from '../features/sound';
import { takeBack } from '../features/take-back';
import type { FrameFeature } from '../parts/feature';
import { HOOK_FEATURES } from './hook-features';
import { partsFeature } from './parts-feature';

/** What every game has, round the `extras` of its kind, in the order in which they resolve the options. */
export function standardFeatures(extras: readonly FrameFeature[]): readonly FrameFeature[] {
  return [
    partsFeature,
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
