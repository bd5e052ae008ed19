import { shallow } from 'zustand/vanilla/shallow';
import { enabledCommandNames } from './commands';
import {
  bestOf,
  canRewind,
  featuresOf,
  showingOf,
  shownState,
  shownStatus,
  shownSummary,
  type PlayerState,
} from './state';
import type { PlayerSnapshot } from './types';
import { isSameList } from './values';

function readSnapshot(state: PlayerState, last?: PlayerSnapshot): PlayerSnapshot {
  const best = bestOf(state);
  const commands = enabledCommandNames(state);
  const snapshot: PlayerSnapshot = {
    status: shownStatus(state),
    showing: showingOf(state),
    state: shownState(state),
    summary: last && last.state === shownState(state) ? last.summary : shownSummary(state),
    commands: last && isSameList(last.commands, commands) ? last.commands : commands,
    canUndo: canRewind(state) && state.run.canUndo,
    canRedo: canRewind(state) && state.run.canRedo,
    ...(best !== undefined && { best }),
  };
  for (const feature of featuresOf(state)) Object.assign(snapshot, feature.snapshot?.(state));
  return last && last.state === snapshot.state && shallow(last, snapshot) ? last : snapshot;
}

/** Reads one player's snapshots. It returns the same object until something in it has changed. */
export function createSnapshots(): (state: PlayerState) => PlayerSnapshot {
  let last: { state: PlayerState; snapshot: PlayerSnapshot } | undefined;
  return (state) => {
    if (last?.state !== state) last = { state, snapshot: readSnapshot(state, last?.snapshot) };
    return last.snapshot;
  };
}
