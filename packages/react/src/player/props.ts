import type { GameError, GameEvent } from '@gamelets/core';
import type { KeyMap } from './keys';
import {
  aFunction,
  anything,
  isText,
  must,
  recordOf,
  withFallback,
  type PropChecks,
} from './prop-checks';
import type { Wording } from './translate';
import type { PlayerResult } from './types';

/** The callbacks, and pausing. With a `controller`, they are given to `useGame`. */
export interface PlayerSettings<Result = PlayerResult, Event extends GameEvent = GameEvent> {
  /** A game began. A puzzle that mounts as `playing` begins at its first move. */
  onStart?(): void;
  /** The score changed, by play, by undo or by a new game. */
  onScoreChange?(score: number): void;
  /** Something happened in play. Undo, redo, loading, replays and attract modes raise none. */
  onEvent?(event: Event): void;
  /** A game was won or lost. */
  onEnd?(result: Result): void;
  /** The player quit to the start screen. */
  onQuit?(): void;
  /** Something was refused or failed to load; `error.code` says what. */
  onError?(error: GameError): void;
  /** Controls pausing. A real-time game still pauses itself when nobody can be playing. */
  paused?: boolean;
  /** The game paused or resumed, or, if `paused` is controlled, asks to. */
  onPausedChange?(paused: boolean): void;
}

/** The props that the player itself reads. */
export interface PlayerProps extends PlayerSettings, Wording {
  readonly keys?: KeyMap;
  readonly disableCommands?: readonly string[];
  /** A setting of `useGame`. */
  readonly hasStartScreen?: boolean;
  /** The host's own, which only `start` leaves. */
  readonly startScreen?: unknown;
}

export const SETTING_CHECKS: PropChecks = {
  onStart: aFunction,
  onScoreChange: aFunction,
  onEvent: aFunction,
  onEnd: aFunction,
  onQuit: aFunction,
  onError: aFunction,
  paused: anything,
  onPausedChange: aFunction,
};

export const PLAYER_CHECKS: PropChecks = {
  ...SETTING_CHECKS,
  formatMessage: aFunction,
  // Each message falls back on English by itself.
  messages: withFallback(recordOf(must('a string', isText)), (value) => value),
  keys: recordOf(
    must('an array of strings', (value) => Array.isArray(value) && value.every(isText)),
  ),
};
