import type { SokobanCollection } from '@gamelets/core/sokoban';
import { CAMPAIGN } from '#core/games/sokoban/campaign';

export function collectionOf(boards: readonly string[]): SokobanCollection {
  const levels = boards.map((board) => ({ title: '', author: '', board, solutions: [] }));
  return { title: '', author: '', levels, problems: [] };
}

export const CAMPAIGN_LEVELS = collectionOf(CAMPAIGN);
