// The host's `progress` and `onProgress`. Progress is the player's records, seen level by level.
import { isCount, isRecord, refuseOption } from '@gamelets/core/internal/checks';
import { GameError } from '@gamelets/core/internal/errors';
import { sokoban } from '@gamelets/core/internal/games/sokoban/rules';
import { recordKeyOf } from '../../../player/attempts';
import type { Player } from '../../../player/contract';
import { together, type CleanUp } from '../../../player/listen';
import { mergeRecords, type Records } from '../../../player/records';
import { hasOtherStore, isStoreInDoubt } from '../../../features/saving/past';
import { callbackFailure, stableStringify, toGameError } from '../../../player/values';
import type { SokobanTypes } from '../definition';
import type { SokobanProgress, SokobanProps } from '../props';
import { hostsLevels } from './named';
import { recordKeysOf } from './progress';
import type { Levels } from './selection';

/** Records go by each board's one spelling. */
function checkBoard(name: string, board: unknown): string {
  if (typeof board !== 'string') refuseOption(name, "a level's text", board);
  try {
    return sokoban.setup({ level: board }).level as string;
  } catch (cause) {
    throw new GameError('invalid-option', `${name}: ${(cause as Error).message}`, { cause });
  }
}

function checkEntry(name: string, entry: unknown): [board: string, best: number | null] {
  if (!isRecord(entry)) refuseOption(name, 'an object', entry);
  const { board, best = null } = entry;
  if (best !== null && !(isCount(best) && best > 0))
    refuseOption(`${name}.best`, 'a number of moves, or null', best);
  return [checkBoard(`${name}.board`, board), best as number | null];
}

/** The host's progress as records. A bad entry costs only itself, and `fault` names the first. */
export function readProgress({ progress = [], countdownMs }: SokobanProps): {
  records: Records;
  fault?: GameError;
} {
  const records: Record<string, number | null> = {};
  let fault: GameError | undefined;
  const attempt = (read: () => void): void => {
    try {
      read();
    } catch (error) {
      fault ??= toGameError(error);
    }
  };
  attempt(() => {
    if (!Array.isArray(progress)) refuseOption('progress', 'an array', progress);
    progress.forEach((entry, index) =>
      attempt(() => {
        const [board, best] = checkEntry(`progress[${index}]`, entry);
        const key = recordKeyOf(sokoban, { level: board }, countdownMs);
        records[key] = mergeRecords(sokoban, { [key]: records[key] ?? null }, { [key]: best })[key];
      }),
    );
  });
  return { records, fault };
}

/** Merges `progress` into the player's records, and calls `onProgress` when they hold news. */
export function shareProgress(player: Player<SokobanTypes>, levels: Levels): CleanUp {
  let given: { key?: string; records: Records } = { records: {} };
  /** What the host was last told, of the levels and the store that `key` names. */
  let told: { key: string; records: Records } | undefined;
  let isMerging = false;
  /** The key of the last `progress` that had to wait for a store to be read. */
  let awaitedKey: string | undefined;

  /** The host holds what it was told or, if `isJustGiven`, either that or what it gave. */
  function tell(isJustGiven = false): void {
    const props = levels.getProps();
    const { onProgress, countdownMs } = props;
    const state = levels.getState();
    // A player's own file is no part of the host's course.
    const course = onProgress && hostsLevels(state, props);
    if (!course) return;
    const { records, storageGeneration } = player.getState();
    const key = stableStringify([state.key, storageGeneration]);
    const keys = recordKeysOf(course, countdownMs);
    const solved = [...keys.keys()].filter((index) => keys[index] in records);
    const ours = Object.fromEntries(solved.map((index) => [keys[index], records[keys[index]]]));
    const isNewsTo = (known: Records): boolean => mergeRecords(sokoban, known, ours) !== known;
    const held = told?.key === key ? told.records : given.records;
    if (!isNewsTo(held) && !(isJustGiven && isNewsTo(given.records))) return;
    told = { key, records: ours };
    const progress: SokobanProgress = solved.map((levelIndex) => ({
      levelIndex,
      board: course.levels[levelIndex].board,
      best: records[keys[levelIndex]],
    }));
    try {
      onProgress(progress);
    } catch (cause) {
      player.report(callbackFailure(cause));
    }
  }

  function merge(props: SokobanProps, key: string): void {
    const isJustGiven = key !== given.key;
    if (isJustGiven) {
      const { records, fault } = readProgress(props);
      given = { key, records };
      if (fault) player.report(fault);
    }
    // Even if it is as before: the player drops its records when `storageKey` changes.
    isMerging = true;
    player.addRecords(given.records);
    isMerging = false;
    tell(isJustGiven);
  }

  /** Progress that comes with a new store may be another user's, and then the records must go first. */
  function hearProps(): void {
    const props = levels.getProps();
    const key = stableStringify([props.progress, props.countdownMs]);
    if (key === given.key || !isStoreInDoubt(player)) return merge(props, key);
    if (key === awaitedKey) return;
    awaitedKey = key;
    const { storageGeneration } = player.getState();
    void hasOtherStore(player).then((isOther) => {
      if (key === awaitedKey) awaitedKey = undefined;
      if (!isOther && player.getState().storageGeneration === storageGeneration) merge(props, key);
    });
  }

  hearProps();
  return together(
    levels.onProps(hearProps),
    player.subscribe(({ records }, before) => records !== before.records && !isMerging && tell()),
  );
}
