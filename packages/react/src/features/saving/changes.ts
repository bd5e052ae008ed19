import type { PlayerView } from '../../player/contract';
import { attemptToKeep, hasEnded, isUnderWay, type PlayerState } from '../../player/state';
import { hasMoves, isWorthKeeping } from './saved-game';
import type { Ours } from './slot';

/** A player's game at one moment. */
export interface Present extends Ours, Pick<PlayerState, 'records' | 'recordKey'> {
  /** Notes that this much needs no storing, and says whether that is all there is. */
  markStored(): boolean;
}

/** Follows what a player has done that isn't stored yet. */
export interface Changes {
  /** Hears of each change of state. */
  note(previous: PlayerState): void;
  /** Counts the present game as unstored, though nobody has moved in it. */
  markChanged(): void;
  /** Takes whatever game `restore` leaves as stored. */
  startFrom(restore: () => void): void;
  isStarting(): boolean;
  present(): Present;
}

function positionOf(state: PlayerState): unknown {
  return state.kept?.run ?? (isUnderWay(state) ? state.run : state.ending);
}

export function trackChanges(player: PlayerView): Changes {
  let latest: { readonly movedAt?: number } | undefined;
  let isStarting = false;
  return {
    note(previous) {
      const state = player.getState();
      const tookHelp = state.isAssisted && !previous.isAssisted && !previous.kept;
      if (positionOf(state) === positionOf(previous)) {
        // A hint is to be stored, but is no move to put against another tab's.
        if (tookHelp) latest = { ...latest };
        return;
      }
      const isMove = hasEnded(state.status) || hasMoves(state.kept ?? state) || state.run.canRedo;
      latest = { movedAt: isMove ? Date.now() : undefined };
    },
    markChanged() {
      latest ??= {};
    },
    startFrom(restore) {
      isStarting = true;
      restore();
      isStarting = false;
      latest = undefined;
    },
    isStarting: () => isStarting,
    present() {
      const taken = latest;
      const state = player.getState();
      const attempt = attemptToKeep(state, player.elapsedMs());
      return {
        game: attempt && isWorthKeeping(attempt) ? { attempt, wasQuit: !!state.kept } : undefined,
        isChanged: !!taken,
        movedAt: taken?.movedAt,
        records: state.records,
        recordKey: state.recordKey,
        markStored() {
          if (latest === taken) latest = undefined;
          return !latest;
        },
      };
    },
  };
}
