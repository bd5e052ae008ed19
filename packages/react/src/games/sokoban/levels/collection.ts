import type { SokobanCollection, SokobanCollectionLevel } from '@gamelets/core/sokoban';
import { sokoban } from '@gamelets/core/sokoban';
import { recordKeyOf } from '../../../player/attempts';

export interface Level extends Omit<SokobanCollectionLevel, 'solutions'> {
  /** The fewest moves known to win it. */
  readonly par?: number;
  /** Those moves, as LURD, if its file holds them. */
  readonly solution?: string;
}

/** The levels from index `start` up to, but not including, `end`. */
export interface Chapter {
  readonly id: string;
  readonly start: number;
  readonly end: number;
}

/** Levels that are ready to play. */
export interface Collection extends Omit<SokobanCollection, 'levels'> {
  readonly levels: readonly Level[];
  readonly chapters?: readonly Chapter[];
  readonly isCampaign?: boolean;
  /** Set if they come from the player's own file, and not from the host. */
  readonly fileName?: string;
}

export function collectionOf(boards: readonly string[], pars: readonly number[] = []): Collection {
  const levels = boards.map((board, index) => ({ title: '', author: '', board, par: pars[index] }));
  return { title: '', author: '', levels, problems: [] };
}

/** A board's one spelling, which its records go by. Throws `GameError`. */
export function normalBoard(level: unknown): string {
  return sokoban.setup({ level: level as string }).level as string;
}

/** The campaign's first level, which can be played before the rest has been fetched. */
export const CAMPAIGN_START: Collection = /* @__PURE__ */ (() => ({
  ...collectionOf([normalBoard(undefined)], [21]),
  chapters: [{ id: 'porch', start: 0, end: 1 }],
  isCampaign: true,
}))();

export function recordKeyOfBoard(board: string, countdownMs?: number): string {
  return recordKeyOf(sokoban, { level: board }, countdownMs);
}

const recordKeys = new WeakMap<Collection, { countdownMs?: number; keys: readonly string[] }>();

/** Each level's key in the player's `records`. */
export function recordKeysOf(collection: Collection, countdownMs?: number): readonly string[] {
  const known = recordKeys.get(collection);
  if (known && known.countdownMs === countdownMs) return known.keys;
  const keys = collection.levels.map(({ board }) => recordKeyOfBoard(board, countdownMs));
  recordKeys.set(collection, { countdownMs, keys });
  return keys;
}
