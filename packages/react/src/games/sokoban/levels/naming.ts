import type { GameError } from '@gamelets/core';
import { checkChoice, checkInteger, refuseOption } from '@gamelets/core/internal/checks';
import { sokoban } from '@gamelets/core/sokoban';
import type { Source } from '../../../player/state';
import { stableStringify, toGameError } from '../../../player/values';
import type { SokobanProps } from '../props';
import type { LevelsState, Naming } from './selection';

export function namingOf(props: SokobanProps): Naming {
  const { controller, level, collection, seed, difficulty, storageKey, daily, challenge } = props;
  // The player finds the board of these itself.
  const isArranged = daily || (challenge && collection === undefined);
  const named = collection !== undefined ? 'collection' : seed !== undefined && 'seeded';
  const kind = controller || isArranged || level !== undefined ? 'fixed' : named || 'campaign';
  return {
    kind,
    key: stableStringify([
      kind,
      level,
      kind === 'seeded' && [seed, difficulty],
      storageKey,
      challenge,
    ]),
  };
}

/** The state for props that have just named their levels. */
export function freshLevels(props: SokobanProps): LevelsState {
  const naming = namingOf(props);
  const { storageKey, defaultSave, defaultLevelIndex, levelIndex } = props;
  const hasLookUp = !!(storageKey || defaultLevelIndex || defaultSave) || (levelIndex ?? 0) !== 0;
  const isLoading = naming.kind === 'campaign' ? hasLookUp : naming.kind !== 'fixed';
  return { ...naming, isLoading, index: (isLoading && (levelIndex ?? defaultLevelIndex)) || 0 };
}

/** What is wrong with a course's props, as far as can be told before its levels have loaded. */
function faultOf({ kind }: Naming, props: SokobanProps): GameError | undefined {
  const { unlock = 'all', levelIndex = 0, onProgress } = props;
  try {
    checkChoice('unlock', unlock, ['all', 'in-order']);
    if (onProgress !== undefined && typeof onProgress !== 'function')
      refuseOption('onProgress', 'a function', onProgress);
    if (props.level !== undefined || kind === 'seeded')
      checkInteger('levelIndex', levelIndex, 0, 0);
  } catch (error) {
    return toGameError(error);
  }
  return undefined;
}

/** What the player is to play. */
export function sourceOf(state: LevelsState, props: SokobanProps): Source {
  const { kind, collection, index, isLoading, error = faultOf(state, props) } = state;
  if (error || isLoading) return error ?? null;
  const { controller, level, seed, difficulty, defaultLevelIndex, levelIndex, unlock } = props;
  // Beside a controller these are only warned of.
  if (controller)
    return {
      level,
      collection: props.collection,
      seed,
      difficulty,
      defaultLevelIndex,
      levelIndex,
      unlock,
    };
  if (props.daily) return { level, collection: props.collection && 'given', seed, difficulty };
  if (kind === 'fixed' && !collection) return { level };
  // The first board is spelt out, so that it is the same source once the campaign has loaded.
  return { level: collection?.levels[index].board ?? sokoban.setup().level };
}

/** Infinite until they have loaded, if there may be several. */
export function countOf({ kind, collection }: LevelsState): number {
  return collection?.levels.length ?? (kind === 'fixed' || kind === 'seeded' ? 1 : Infinity);
}
