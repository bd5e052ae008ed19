// Where in a collection play begins, for a host that doesn't say.
import type { Replay } from '@gamelets/core';
import { checkInteger } from '@gamelets/core/internal/checks';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { sokoban } from '@gamelets/core/sokoban';
import { replayIn } from '../../../features/challenge/link';
import { storeSummary } from '../../../features/saving/store-summary';
import { NO_LIMITS } from '../../../player/replay-limits';
import { collectionOf, recordKeysOf, type Collection } from './collection';
import { readProgress } from './progress';
import { findUnsolved, isInProgress, isLocked } from './standing';
import { levelOptionsOf, type SokobanPlayerState as State } from './state';
import type { OpenLevel } from './types';
import { storedFileOver } from './stored-file';

function boardOf(replay?: Replay | string | null, limits = UNTRUSTED_LIMITS): string | undefined {
  try {
    return replay ? (readReplay(sokoban, replay, limits).setup.level as string) : undefined;
  } catch {
    // Saving, or the challenge, reports it as the level opens.
    return undefined;
  }
}

/** The level last picked or played or, if that was won or is locked, the next unsolved one. */
export function findStoredLevel(collection: Collection, state: State): number | undefined {
  const { progress, countdownMs } = state.props;
  // The stored records are about to be offered to the host, so they count already.
  const solved = { ...state.records, ...readProgress(progress ?? [], countdownMs).records };
  const keys = recordKeysOf(collection, countdownMs);
  const picked = keys.indexOf(String(state.remembered.level));
  const index = picked >= 0 ? picked : keys.indexOf(storeSummary.of(state).last ?? '');
  if (index < 0) return undefined;
  const resumes = picked >= 0 || isInProgress(collection.levels[index], state);
  return resumes && !isLocked(index, collection, solved, state)
    ? index
    : findUnsolved(collection, solved, state, index);
}

/** Throws `GameError` for a bad `defaultLevelIndex`. */
export function findFirstLevel(
  collection: Collection,
  state: State,
): Pick<OpenLevel, 'collection' | 'index'> {
  const file = storedFileOver(collection, state);
  if (file) return { collection: file, index: findStoredLevel(file, state) ?? 0 };

  const { levels } = collection;
  const { challenge, defaultSave } = state.props;
  const { defaultLevelIndex = 0 } = levelOptionsOf(state);
  const indexOf = (board?: string): number => levels.findIndex((level) => level.board === board);
  // An index that suited the collection before this one is no fault of the host's.
  const isOutgrown = state.resolved.open && !levels[defaultLevelIndex];
  const fallback = isOutgrown ? 0 : defaultLevelIndex;
  checkInteger('defaultLevelIndex', fallback, 0, levels.length - 1);
  // If its board isn't here, the challenge is refused.
  if (challenge) return { collection, index: Math.max(0, indexOf(boardOf(replayIn(challenge)))) };

  const stored = findStoredLevel(collection, state);
  const hasStoredGame = stored !== undefined && isInProgress(levels[stored], state);
  const saved = hasStoredGame || state.hasBeenPlayed ? undefined : boardOf(defaultSave, NO_LIMITS);
  if (indexOf(saved) >= 0) return { collection, index: indexOf(saved) };
  if (saved && collection.isCampaign) return { collection: collectionOf([saved]), index: 0 };
  return { collection, index: stored ?? fallback };
}
