import type { SokobanCollection } from '@gamelets/core/sokoban';
import type { SokobanHost } from '../kit';
import { CAMPAIGN_LEVELS } from './campaign';
import type { Levels } from './useLevels';

/** Opens a level that the player chose; by default, one of the present collection. */
export function openLevel(
  { engine }: SokobanHost,
  levels: Levels,
  index: number,
  collection: SokobanCollection = levels.collection ?? CAMPAIGN_LEVELS,
): void {
  const { board } = collection.levels[index];
  const { given, run, runStatus } = engine.getState();
  levels.select({ collection, index });
  engine.controller.focus();
  // The engine begins afresh by itself only for another board than it was last given.
  const isSpent = runStatus === 'won' || run.setup.level !== board;
  if (given.level === board && isSpent) engine.begin({ level: board });
}
