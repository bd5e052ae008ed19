import type { Player } from '../../../player/contract';
import { createSlice } from '../../../player/slice';
import type { PlayerState } from '../../../player/state';
import type { LevelOptions, SokobanTypes } from '../types';
import { CAMPAIGN_START, type Level } from './collection';
import type { OpenLevel } from './types';

export type SokobanPlayer = Player<SokobanTypes>;
export type SokobanPlayerState = PlayerState<SokobanTypes>;

/** The player's last pick. It holds only against the level that was open as it was made. */
export const pickedLevel = /* @__PURE__ */ createSlice<
  { readonly from: OpenLevel; readonly to: OpenLevel } | undefined
>(undefined);

export function levelOptionsOf({ hostOptions }: SokobanPlayerState): LevelOptions {
  return hostOptions;
}

/** Where the board comes from. */
export function sourceOf(
  state: SokobanPlayerState,
): 'level' | 'collection' | 'seed' | 'campaign' | 'other' {
  const { level, collection, seed } = levelOptionsOf(state);
  if (state.props.daily) return 'other';
  if (level !== undefined) return 'level';
  if (collection !== undefined) return 'collection';
  if (state.props.challenge || state.isFromHook) return 'other';
  return seed === undefined ? 'campaign' : 'seed';
}

/** Infinite until they have loaded, if there may be several. */
export function countOf(state: SokobanPlayerState): number {
  const collection = state.resolved.open?.collection;
  if (state.props.challenge) return 1;
  if (collection && collection !== CAMPAIGN_START) return collection.levels.length;
  return sourceOf(state) === 'campaign' || sourceOf(state) === 'collection' ? Infinity : 1;
}

/** While levels load, the one that is likely to open. */
export function indexOf(state: SokobanPlayerState): number {
  const { levelIndex, defaultLevelIndex } = levelOptionsOf(state);
  const likely = countOf(state) > 1 ? (levelIndex ?? defaultLevelIndex) : 0;
  return state.resolved.open?.index ?? (likely || 0);
}

export function openLevelOf({ resolved: { open } }: SokobanPlayerState): Level | undefined {
  return open?.collection.levels[open.index];
}

export function allowsFiles({ props, isFromHook }: SokobanPlayerState): boolean {
  return !!props.allowFiles && !isFromHook && !props.daily && !props.challenge;
}
