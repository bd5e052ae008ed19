// The host's `progress`, read as records. They stay apart from the player's own, which are stored.
import { isCount, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { sokoban } from '@gamelets/core/sokoban';
import { mergeRecords, type Records } from '../../../player/records';
import { createSlice } from '../../../player/slice';
import { toGameError } from '../../../player/values';
import type { SokobanProgress } from '../types';
import { normalBoard, recordKeyOfBoard, type Collection } from './collection';
import type { SokobanPlayerState } from './state';
import type { ReadProgress } from './types';

/** Set once `progress` has gone back to undefined: what was solved since. */
export const solvedSinceReset = /* @__PURE__ */ createSlice<Records | undefined>(undefined);

function checkEntry(name: string, entry: unknown): [board: string, best: number | null] {
  if (!isRecord(entry)) refuseOption(name, 'an object', entry);
  const { board, best = null } = entry;
  if (best !== null && !(isCount(best) && best > 0))
    refuseOption(`${name}.best`, 'a number of moves, or null', best);
  if (typeof board !== 'string') refuseOption(`${name}.board`, "a level's text", board);
  try {
    return [normalBoard(board), best as number | null];
  } catch (cause) {
    throw new GameError('invalid-option', `${name}.board: ${(cause as Error).message}`, { cause });
  }
}

export function readProgress(progress: SokobanProgress, countdownMs?: number): ReadProgress {
  const records: Record<string, number | null> = {};
  let fault: GameError | undefined;
  const keys = progress.map((entry, index) => {
    try {
      const [board, best] = checkEntry(`progress[${index}]`, entry);
      const key = recordKeyOfBoard(board, countdownMs);
      records[key] = mergeRecords(sokoban, { [key]: records[key] ?? null }, { [key]: best })[key];
      return key;
    } catch (error) {
      fault ??= toGameError(error);
      return undefined;
    }
  });
  return { records, keys, fault };
}

/** The records that say which levels are solved. A player's own file is no part of `progress`. */
export function solvedIn(collection: Collection, state: SokobanPlayerState): Records {
  if (collection.fileName) return state.records;
  return state.resolved.progress?.records ?? solvedSinceReset.of(state) ?? state.records;
}
