// Fetched for `progress` or `onProgress`.
import { sokoban } from '@gamelets/core/sokoban';
import { reportFault } from '../../../player/callbacks';
import { mergeRecords, type Records } from '../../../player/records';
import type { Load, ResolvedOptions } from '../../../player/resolve';
import type { SokobanProgress, SokobanTypes } from '../types';
import { recordKeysOf, type Collection } from './collection';
import { readProgress, solvedSinceReset } from './progress';
import type { SokobanPlayer, SokobanPlayerState as State } from './state';

/** Puts the host's `progress` in the place of the player's records. */
export function withProgress(
  resolved: ResolvedOptions<SokobanTypes>,
  state: State,
  load: Load,
): ResolvedOptions<SokobanTypes> {
  const { progress: given, countdownMs } = state.props;
  const progress =
    given && load(['progress', given, countdownMs], () => readProgress(given, countdownMs));
  const solved = progress?.records ?? solvedSinceReset.of(state);
  return {
    ...resolved,
    progress,
    records: resolved.open?.collection.fileName ? undefined : solved,
  };
}

function only(records: Records, keeps: (key: string) => boolean): Records {
  return Object.fromEntries(Object.entries(records).filter(([key]) => keeps(key)));
}

/** What a change of state solved: a win, even one that is no record, or records from the store. */
function solvedBetween(before: State, state: State): Records {
  const { records, ending, status, recordKey, isAssisted, run } = state;
  const isWin = status === 'won' && ending && ending !== before.ending;
  if (isWin) return { [recordKey]: isAssisted ? null : run.state.moves };
  if (records === before.records) return {};
  return only(records, (key) => records[key] !== before.records[key]);
}

/** The host's `progress` with `solved` added. Its other entries are kept as they are. */
function progressWith(solved: Records, hostLevels: Collection, state: State): SokobanProgress {
  const { progress = [], countdownMs } = state.props;
  const { records = {}, keys = [] } = state.resolved.progress ?? {};
  const merged = mergeRecords(sokoban, records, solved);
  const isNews = (key = ''): boolean => merged[key] !== records[key];
  const added = recordKeysOf(hostLevels, countdownMs).flatMap((key, levelIndex) =>
    isNews(key)
      ? { levelIndex, board: hostLevels.levels[levelIndex].board, best: merged[key] }
      : [],
  );
  return [...progress.filter((_, index) => !isNews(keys[index])), ...added].sort(
    (a, b) => a?.levelIndex - b?.levelIndex,
  );
}

/** Each result is offered to a `progress` once, so none can follow the host to its next user. */
export function reportProgress(player: SokobanPlayer): void {
  /** The results that no `progress` has been offered yet. */
  let unoffered = player.getState().records;
  /** What a host that gives no `progress` was last told. */
  let told: Records = {};

  player.subscribe(({ resolved }, before) => {
    const fault = resolved.progress?.fault;
    if (fault && fault.message !== before.resolved.progress?.fault?.message)
      reportFault(player, fault);
  });
  player.subscribe((state, before) => {
    if (state.revision === before.revision) return;
    const { props, resolved } = state;
    const isOtherScope = resolved.scope !== before.resolved.scope;
    const isReset = !isOtherScope && !props.progress && !!before.props.progress;
    if (isOtherScope || isReset) [unoffered, told] = [{}, {}];
    unoffered = mergeRecords(sokoban, unoffered, solvedBetween(before, state));
    if (isReset || solvedSinceReset.of(state)) player.set(solvedSinceReset, unoffered);

    const hostLevels = resolved.open?.hostLevels;
    const isWanted = resolved.progress || props.onProgress;
    if (!hostLevels || !isWanted || Object.keys(unoffered).length === 0) return;
    const keys = new Set(recordKeysOf(hostLevels, props.countdownMs));
    const solved = only(unoffered, (key) => keys.has(key));
    const known = resolved.progress?.records ?? told;
    // A store may hold the records of a collection that the host has yet to show.
    if (!resolved.progress) told = solved;
    else if (!props.storageKey) unoffered = {};
    else if (Object.keys(solved).length > 0) unoffered = only(unoffered, (key) => !keys.has(key));
    if (mergeRecords(sokoban, known, solved) === known) return;
    props.onProgress?.(progressWith(solved, hostLevels, state));
  });
}
