// Fetched for any levels but the campaign's first, and for a host that keeps progress.
import type { Feature } from '../../../frame/frame';
import { together } from '../../../player/listen';
import type { SokobanTypes } from '../definition';
import { shareProgress } from './course';
import { keepChoices } from './kept';
import { tellOfProblems } from './notices';
import type { Levels } from './selection';

export { CAMPAIGN_LEVELS } from './campaign';
export { loadLevels, readFile } from './load';
export { Picker } from './Picker';

/** All that follows the levels from outside their store. */
export function followLevels(levels: Levels): Feature<SokobanTypes> {
  return (player, getFrame) =>
    together(
      shareProgress(player, levels),
      tellOfProblems(levels, getFrame),
      keepChoices(levels, getFrame),
    );
}
