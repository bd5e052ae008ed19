// The player's own level file, which comes back after a reload as the stored value `file`.
import { isRecord } from '@gamelets/core/internal/checks';
import { fingerprint } from '../../../player/attempts';
import type { Collection } from './collection';
import { toCollection } from './read-collection';
import {
  allowsFiles,
  levelOptionsOf,
  sourceOf,
  type SokobanPlayer,
  type SokobanPlayerState,
} from './state';

const MAX_STORED_FILE_KB = 200;
const NOTICE = 'file not stored';

/** A file stands in for the levels that it was opened over, and so gives way to any others. */
function nameOf({ levels }: Collection): string {
  return fingerprint(levels.map(({ board }) => board));
}

/** Whether the host leaves it to the player what to play. */
function storesFiles(state: SokobanPlayerState): boolean {
  const isOpenEnded = sourceOf(state) === 'campaign' || sourceOf(state) === 'collection';
  const isFree = levelOptionsOf(state).levelIndex === undefined;
  return isOpenEnded && isFree && allowsFiles(state) && !!state.props.storageKey;
}

export function storedFileOver(
  hostLevels: Collection,
  state: SokobanPlayerState,
): Collection | undefined {
  const { file } = state.remembered;
  if (!storesFiles(state) || !isRecord(file) || file.over !== nameOf(hostLevels)) return undefined;
  try {
    return { ...toCollection(file.text as string), fileName: String(file.name) };
  } catch {
    // It was read once, so something else has changed it. The host's levels are still good.
    return undefined;
  }
}

export function forgetFile(player: SokobanPlayer): void {
  player.dismiss(NOTICE);
  player.remember('file', () => undefined);
}

export function storeFile(
  player: SokobanPlayer,
  { name, size }: File,
  text: string,
  hostLevels: Collection,
): void {
  if (!storesFiles(player.getState())) return;
  if (size <= MAX_STORED_FILE_KB * 1000) {
    player.dismiss(NOTICE);
    return player.remember('file', () => ({ name, text, over: nameOf(hostLevels) }));
  }
  forgetFile(player);
  const slots = { name, size: MAX_STORED_FILE_KB };
  player.notify({ id: NOTICE, message: 'sokoban.fileNotKept', slots });
}
