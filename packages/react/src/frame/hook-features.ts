import { challenge } from '../features/challenge';
import { daily } from '../features/daily';
import { saving } from '../features/saving';
import type { FrameFeature } from '../parts/feature';

/** The features that need no view, which `useGame` has too. They resolve the options last. */
export const HOOK_FEATURES: readonly FrameFeature[] = [daily, challenge, saving];
