import type { GameError, GameEvent } from '@gamelets/core';
import type { KeptAttempt } from './attempts';
import type { GameTypes, Options } from './game-types';
import type { Show, Surroundings } from './state';

/** `host` is the `paused` prop, and `absence` a real-time game that nobody can be playing. */
export type Pauser = 'player' | 'host' | 'absence';

/** A `device` plays what nobody asked for in so many words, such as a release. */
export type Mover = 'player' | 'solver' | 'device';

export interface Restoring {
  /** It waits behind the start screen's Continue. */
  readonly wasQuit?: boolean;
  /** It is not paused. One that is over shows its end. */
  readonly goesOn?: boolean;
  /** The player asked for it in place of the present game. */
  readonly dropsGame?: boolean;
}

/** All that can be asked of the status machine. Chance and time come in with the request. */
export type Request =
  /**
   * Opens `resolved`, as it is after `change`. Before mount there is no seed, so that server and
   * client render alike.
   */
  | { type: 'open'; change?: Partial<Surroundings>; seed?: string }
  /** The feature that held the start has no game to restore. */
  | { type: 'release'; seed: string; chosen?: Options }
  /** A game from earlier or elsewhere. */
  | ({ type: 'restore'; saved: KeptAttempt; elapsedMs?: number } & Restoring)
  | { type: 'choose'; options: Options; seed: string }
  | { type: 'start'; seed: string; elapsedMs?: number }
  | { type: 'newGame'; options?: Options; seed: string; elapsedMs?: number }
  | { type: 'restart'; seed: string; elapsedMs?: number }
  | { type: 'quit'; elapsedMs: number; seed: string }
  | { type: 'continue' }
  | { type: 'pause'; by: Pauser }
  | { type: 'resume'; by: Pauser }
  | { type: 'play'; actions: readonly unknown[]; by: Mover }
  | { type: 'tick' }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'timeUp' }
  /** Puts something in the game's place. */
  | { type: 'beginShow'; show: Show }
  /** Its next position. */
  | { type: 'updateShow'; name: Show['name']; change: Partial<Show>; events?: readonly GameEvent[] }
  /** Back to the player's own game. */
  | { type: 'endShow'; name: Show['name'] };

/** What the player tells the host's callbacks, the features and the parts. */
export type Signal<T extends GameTypes = GameTypes> =
  /** Other options are about to be opened. The state and the props are still the old game's. */
  | { type: 'close' }
  /** Other options were opened. */
  | { type: 'open' }
  /** A start or a restart was asked for. What a listener asks of the player comes before it. */
  | { type: 'beforeStart'; replacesGame: boolean }
  /** The run was replaced by one with this much time played. */
  | { type: 'newRun'; elapsedMs: number }
  /** A game under way gave way to another. With `wasAskedFor`, to one that the player went back to. */
  | { type: 'drop'; attempt: KeptAttempt<T>; wasAskedFor?: boolean }
  | { type: 'start' }
  | { type: 'score'; score: number }
  /** Actions other than a tick were played. */
  | { type: 'move'; by: Mover }
  /** What the rules said of one step, whatever is on show. */
  | { type: 'events'; events: readonly T['event'][] }
  /** A puzzle was asked for moves that changed nothing. */
  | { type: 'blocked'; actions: readonly T['action'][] }
  /** Undo, redo or restart moved a puzzle to another position. */
  | { type: 'rewind' }
  | { type: 'pausedChange'; paused: boolean }
  /** There is progress to keep. With `canWait`, more is likely to follow at once. */
  | { type: 'checkpoint'; canWait?: boolean }
  | { type: 'remember'; name: string; update(before: unknown): unknown }
  | { type: 'announce'; text: string }
  | { type: 'end' }
  | { type: 'quit' }
  | { type: 'error'; error: GameError };
