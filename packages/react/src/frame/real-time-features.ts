import { modes } from '../features/modes';
import { timed } from '../features/timed';
import type { FrameFeature } from '../parts/feature';

/** What the built-in real-time games have besides the standard features. */
export const REAL_TIME_FEATURES: readonly FrameFeature[] = [timed, modes];
