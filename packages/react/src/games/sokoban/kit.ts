import type { Direction } from '@gamelets/core';
import type {
  SokobanAction as Action,
  SokobanOptions as Options,
  SokobanState as State,
  SokobanSummary as Summary,
} from '@gamelets/core/sokoban';
import { FOUR_WAYS } from '../../input/intents';
import type { Kit } from '../../shell/kit';
import { PUZZLE_KEYS } from '../../shell/puzzle/kit';
import type { Host } from '../../shell/useHost';
import { SOKOBAN_MESSAGES } from './messages';
import { narrate } from './words';

type Messages = typeof SOKOBAN_MESSAGES;

export type SokobanHost = Host<Options, State, Action, Summary, Messages>;

export const SOKOBAN_KIT: Kit<Options, State, Action, Summary, Messages> = {
  messages: SOKOBAN_MESSAGES,
  keys: { ...PUZZLE_KEYS, levels: ['l'], next: ['n'] },
  steering: FOUR_WAYS,
  toActions: (direction, isDown) =>
    isDown ? [{ type: 'move', direction: direction as Direction }] : [],
  // One shape for every level, so that the page stays still as they load and change.
  shape: () => [1, 1],
  stats: (summary, t) => [
    [t('moves'), summary.moves],
    [t('sokoban.pushes'), summary.pushes],
  ],
  narrate,
  loadAutoPlay: () => import('./SokobanAutoPlay'),
};

export const CAMPAIGN_KIT: typeof SOKOBAN_KIT = {
  ...SOKOBAN_KIT,
  loadAutoPlay: () => import('./CampaignAutoPlay'),
};
