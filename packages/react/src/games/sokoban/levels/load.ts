import type { Replay } from '@gamelets/core';
import { checkInteger } from '@gamelets/core/internal/checks';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { UNTRUSTED_LIMITS } from '@gamelets/core/internal/replay/limits';
import { readReplay } from '@gamelets/core/internal/replay/read';
import { NO_LIMITS } from '../../../player/replay-limits';
import type { StoredEntry } from '../../../features/saving/format';
import type { SokobanProps } from '../props';
import { CAMPAIGN_LEVELS, collectionOf } from './campaign';
import { isSameContents, readContents, toCollection } from './contents';
import { readProgress } from './course';
import { keptFile, readKept } from './kept';
import { findStoredLevel } from './progress';
import type {
  Collection,
  FileContents,
  LevelsState,
  Loaded,
  Reading,
  Selection,
} from './selection';

function boardOfSave(
  save: Replay | string | undefined,
  limits = UNTRUSTED_LIMITS,
): string | undefined {
  try {
    return save ? (readReplay(sokoban, save, limits).setup.level as string) : undefined;
  } catch {
    // The player reports a bad save as it opens the level.
    return undefined;
  }
}

/** Throws `GameError`. */
function selectFirst(
  collection: Collection,
  entry: StoredEntry | undefined,
  props: SokobanProps,
  { defaultSave }: Reading,
  isReplacement?: boolean,
): Selection {
  const { levels } = collection;
  const { defaultLevelIndex = 0, levelIndex } = props;
  if (levelIndex !== undefined && !props.challenge) {
    return { collection, index: checkInteger('levelIndex', levelIndex, 0, levels.length - 1) };
  }
  // An index that suited the collection before this one is no fault of the host's.
  const index = isReplacement && !levels[defaultLevelIndex] ? 0 : defaultLevelIndex;
  checkInteger('defaultLevelIndex', index, 0, levels.length - 1);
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
  const stored = findStoredLevel(collection, entry, props, readProgress(props).records);
  const savedBoard = stored?.hasSave ? undefined : boardOfSave(defaultSave, NO_LIMITS);
  const saved = levels.findIndex(({ board }) => board === savedBoard);
  if (saved >= 0) return { collection, index: saved };
  return savedBoard && collection === CAMPAIGN_LEVELS
    ? { collection: collectionOf([savedBoard]), index: 0 }
    : { collection, index: stored?.index ?? index };
}

async function generateLevel(
  { seed, difficulty }: SokobanProps,
  signal: AbortSignal,
): Promise<Loaded> {
  const { generateBoard } = await import('../searches');
  const named = collectionOf([await generateBoard({ seed, difficulty }, signal)]);
  return { named, collection: named, index: 0 };
}

/** The host's collection; nothing if it holds what it held before, and is wanted at the same level. */
async function readCollection(
  getProps: () => SokobanProps,
  reading: Reading,
): Promise<Collection | undefined> {
  // A read is never aborted, since an inline Blob is replaced faster than it can be read.
  const turn = ++reading.begun;
  const contents = await readContents(getProps().collection);
  if (turn < reading.newest) return undefined;
  reading.newest = turn;
  const { levelIndex } = getProps();
  const isOtherLevel = levelIndex !== undefined && levelIndex !== reading.levelIndex;
  reading.levelIndex = levelIndex;
  if (isSameContents(reading.contents, contents))
    return isOtherLevel ? reading.collection : undefined;
  reading.contents = contents;
  // Bad contents throw, and must not leave the last good ones in their name.
  reading.collection = undefined;
  return (reading.collection = toCollection(contents));
}

/** The levels that the props name, and where in them to begin. Rejects with a `GameError`. */
export async function loadLevels(
  state: LevelsState,
  getProps: () => SokobanProps,
  reading: Reading,
  signal: AbortSignal,
): Promise<Loaded | undefined> {
  if (state.kind === 'seeded') return generateLevel(getProps(), signal);
  const isCampaign = state.kind === 'campaign';
  const named = isCampaign ? CAMPAIGN_LEVELS : await readCollection(getProps, reading);
  if (!named) return undefined;
  const entry = getProps().levelIndex === undefined ? await readKept(getProps()) : undefined;
  // Storage may be slow, and the props have moved on.
  if (isCampaign ? signal.aborted : named !== reading.collection) return undefined;
  const props = getProps();
  const file = keptFile(entry, named, props, state);
  const selection = file
    ? selectInFile(file, entry, props)
    : selectFirst(named, entry, props, reading, !!state.collection);
  return { ...selection, named, hadPick: entry?.values.level !== undefined };
}

function selectInFile(
  collection: Collection,
  entry: StoredEntry | undefined,
  props: SokobanProps,
): Selection {
  return { collection, index: findStoredLevel(collection, entry, props)?.index ?? 0 };
}

/** The levels in a player's file. Rejects with a `GameError` for a bad one. */
export async function readFile(file: File, props: SokobanProps): Promise<Selection> {
  const contents = (await readContents(file)) as FileContents;
  const collection = { ...toCollection(contents), file: { name: file.name, contents } };
  return selectInFile(collection, await readKept(props), props);
}
