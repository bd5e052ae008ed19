// What the player does to open another level.
import { callHost } from '../../../player/call-host';
import { together, type CleanUp } from '../../../player/listen';
import { wholeOf } from './campaign';
import { recordKeysOf, type Collection } from './collection';
import { findStoredLevel } from './first-level';
import { solvedIn } from './progress';
import { readText, toCollection } from './read-collection';
import { findUnsolved } from './standing';
import { levelOptionsOf, pickedLevel, type SokobanPlayer } from './state';
import { forgetFile, storeFile } from './stored-file';
import type { OpenLevel } from './types';

/** Opens a level. Where the host controls `levelIndex`, it only asks for one of the host's. */
export function pickLevel(player: SokobanPlayer, collection: Collection, index: number): void {
  const state = player.getState();
  const { props, resolved } = state;
  const { levelIndex } = levelOptionsOf(state);
  const from = resolved.open;
  if (!from) return;
  player.focus();
  if (levelIndex !== undefined && levelIndex !== index && !collection.fileName) {
    return callHost(player, props.onLevelChange, index);
  }
  const to = { hostLevels: wholeOf(from.hostLevels), collection, index, levelIndex };
  player.set(pickedLevel, { from, to });
  if (levelIndex !== undefined) return;
  player.remember('level', () => recordKeysOf(collection, props.countdownMs)[index]);
}

/** A stored pick comes before the level last played, so play ends it, whichever tab made it. */
export function forgetPickOnPlay(player: SokobanPlayer): CleanUp {
  let playedIn: OpenLevel | undefined;
  function forget(): void {
    const { remembered, resolved } = player.getState();
    const isOutdated = remembered.level && playedIn && playedIn === resolved.open;
    if (isOutdated) player.remember('level', () => undefined);
  }
  const stopHearing = player.onSignal(({ type }) => {
    if (type !== 'move' && type !== 'rewind') return;
    playedIn = player.getState().resolved.open;
    forget();
  });
  // Another tab's pick may be heard of only as a move is saved.
  return together(
    stopHearing,
    player.whenever(({ remembered }) => remembered.level, forget),
  );
}

export function pickNext(player: SokobanPlayer): void {
  const { resolved, status } = player.getState();
  const { open } = resolved;
  if (open && status === 'won') pickLevel(player, wholeOf(open.collection), open.index + 1);
}

/** Plays the levels in a player's file. A bad file rejects with a `GameError` and changes nothing. */
export async function openFile(player: SokobanPlayer, file: File): Promise<void> {
  const { scope } = player.getState().resolved;
  const text = await readText(file);
  const collection = { ...toCollection(text), fileName: file.name };
  const state = player.getState();
  const { open } = state.resolved;
  if (!open || state.resolved.scope !== scope) return;
  pickLevel(player, collection, findStoredLevel(collection, state) ?? 0);
  storeFile(player, file, text, wholeOf(open.hostLevels));
}

export function closeFile(player: SokobanPlayer, hostLevels: Collection): void {
  const state = player.getState();
  const unsolved = findUnsolved(hostLevels, solvedIn(hostLevels, state), state);
  forgetFile(player);
  pickLevel(player, hostLevels, levelOptionsOf(state).levelIndex ?? unsolved);
}
