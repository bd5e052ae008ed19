import { countdown } from '../features/countdown';
import { describe } from '../features/describe';
import { hints } from '../features/hints';
import { rating } from '../features/rating';
import type { FrameFeature } from '../parts/feature';

/** What the built-in puzzles have besides the standard features. */
export const PUZZLE_FEATURES: readonly FrameFeature[] = [countdown, hints, describe, rating];
