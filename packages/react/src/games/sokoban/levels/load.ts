import type { Replay } from '@gamelets/core';
import { refuseOption } from '@gamelets/core/internal/checks';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { loadRun } from '@gamelets/core/internal/replay/load';
import type { SokobanCollection } from '@gamelets/core/sokoban';
import type { SokobanProps } from '../props';
import { CAMPAIGN_LEVELS, collectionOf } from './campaign';
import { isSameContents, readContents, toCollection } from './contents';
import { findStoredLevel } from './progress';
import type { LevelsState, Reading, Selection } from './selection';

function boardOfSave(save: Replay | string | undefined): string | undefined {
  try {
    return save ? (loadRun(sokoban, save).setup.level as string) : undefined;
  } catch {
    // The player reports a bad save as it opens the level.
    return undefined;
  }
}

/** Throws `GameError`. */
async function selectFirst(
  collection: SokobanCollection,
  props: SokobanProps,
  { defaultSave }: Reading,
  isReplacement?: boolean,
): Promise<Selection> {
  const { levels } = collection;
  // An index that suited the collection before this one is no fault of the host's.
  const { defaultLevelIndex = 0 } = props;
  const index = isReplacement && !levels[defaultLevelIndex] ? 0 : defaultLevelIndex;
  if (!Number.isInteger(index) || !levels[index]) {
    refuseOption('defaultLevelIndex', `a whole number from 0 to ${levels.length - 1}`, index);
  }
  // A challenge is of one board. If that isn't here, the player refuses it.
  if (props.challenge) {
    const board = boardOfSave(props.challenge);
    return {
      collection,
      index: Math.max(
        0,
        levels.findIndex((level) => level.board === board),
      ),
    };
  }
  const stored = await findStoredLevel(collection, props);
  const savedBoard = stored?.hasSave ? undefined : boardOfSave(defaultSave);
  const saved = levels.findIndex(({ board }) => board === savedBoard);
  if (saved >= 0) return { collection, index: saved };
  return savedBoard && collection === CAMPAIGN_LEVELS
    ? { collection: collectionOf([savedBoard]), index: 0 }
    : { collection, index: stored?.index ?? index };
}

async function generateLevel(
  { seed, difficulty }: SokobanProps,
  signal: AbortSignal,
): Promise<Selection> {
  const { generateBoard } = await import('../searches');
  const board = await generateBoard({ seed, difficulty }, signal);
  return { collection: collectionOf([board]), index: 0 };
}

/** The levels that the props name; nothing if a collection holds what it held before. */
export async function loadLevels(
  state: LevelsState,
  props: SokobanProps,
  reading: Reading,
  signal: AbortSignal,
): Promise<Selection | undefined> {
  if (state.kind === 'seeded') return generateLevel(props, signal);
  if (state.kind === 'campaign') return selectFirst(CAMPAIGN_LEVELS, props, reading);

  // A read is never aborted, since an inline Blob is replaced faster than it can be read.
  const turn = ++reading.begun;
  const contents = await readContents(props.collection);
  if (turn < reading.newest) return undefined;
  reading.newest = turn;
  if (isSameContents(reading.contents, contents)) return undefined;
  reading.contents = contents;
  return selectFirst(toCollection(contents), props, reading, !!state.collection);
}

/** The levels in a player's file. Rejects with a `GameError` for a bad one. */
export async function readFile(file: File, props: SokobanProps): Promise<Selection> {
  const collection = toCollection(await readContents(file));
  return { collection, index: (await findStoredLevel(collection, props))?.index ?? 0 };
}
