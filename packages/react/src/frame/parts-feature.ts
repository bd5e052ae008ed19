import type { FrameFeature } from '../parts/feature';
import { PART_MESSAGES } from '../parts/messages';
import { PART_CHECKS } from '../parts/props';
import { listOf } from '../player/prop-checks';
import { OPTIONAL_COMMANDS } from './command-names';

/** The props and strings of the parts themselves. */
export const partsFeature: FrameFeature = {
  name: 'parts',
  props: { ...PART_CHECKS, disableCommands: listOf(OPTIONAL_COMMANDS) },
  messages: PART_MESSAGES,
};
