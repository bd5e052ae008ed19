import type { SokobanCollection } from '@gamelets/core/sokoban';
import { CAMPAIGN } from '@gamelets/core/internal/games/sokoban/campaign';

export function collectionOf(boards: readonly string[]): SokobanCollection {
  const levels = boards.map((board) => ({ title: '', author: '', board, solutions: [] }));
  return { title: '', author: '', levels, problems: [] };
}

export const CAMPAIGN_LEVELS = collectionOf(CAMPAIGN);
