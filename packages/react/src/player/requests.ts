import type { GameError, GameEvent, Replay } from '@gamelets/core';
import type { KeptAttempt } from './attempts';
import type { GameTypes, Options } from './game-types';
import type { Showing, Source } from './state';

/** `host` is the `paused` prop, and `absence` a real-time game that nobody can be playing. */
export type Pauser = 'player' | 'host' | 'absence';

/** All that can be asked of the status machine. Chance and time come in with the request. */
export type Request =
  /** The host's options. Before mount there is no seed, so that server and client render alike. */
  | { type: 'open'; source: Source; waitsForSave: boolean; seed?: string }
  /** Storage was read and held no game. */
  | { type: 'loaded'; seed: string; chosen?: Options }
  /** A stored game, at the opening or from another tab. With `goesOn` it is not paused. */
  | { type: 'restore'; saved: KeptAttempt; wasQuit?: boolean; goesOn?: boolean }
  | { type: 'choose'; options: Options; seed: string }
  | { type: 'start'; seed: string }
  | { type: 'newGame'; options?: Options; seed: string }
  | { type: 'restart'; seed: string }
  | { type: 'quit'; elapsedMs: number; seed: string }
  | { type: 'continue' }
  | { type: 'pause'; by: Pauser }
  | { type: 'resume'; by: Pauser }
  | { type: 'play'; actions: readonly unknown[]; by: 'player' | 'solver' | 'device' }
  | { type: 'undo' }
  | { type: 'redo' }
  | { type: 'timeUp' }
  | { type: 'watch'; replay: Replay | string; isHosts: boolean }
  | { type: 'attract' }
  /** The next position of a replay or an attract mode. */
  | { type: 'show'; showing: Showing; events?: readonly GameEvent[] }
  /** Back from either to the player's own game. */
  | { type: 'return'; from: 'replay' | 'autoplay' };

/** What a transition tells the host's callbacks, storage, sound, announcements and effects. */
export type Signal<T extends GameTypes = GameTypes> =
  /** The run was replaced by one with this much time played. */
  | { type: 'newRun'; elapsedMs: number }
  | { type: 'start' }
  | { type: 'score'; score: number }
  /** What the rules said of one step, in any mode. */
  | { type: 'events'; events: readonly T['event'][] }
  /** A puzzle was asked for moves that changed nothing. */
  | { type: 'blocked'; actions: readonly T['action'][] }
  /** Undo, redo or restart moved a puzzle to another position. */
  | { type: 'rewind' }
  | { type: 'pausedChange'; paused: boolean }
  /** With `canWait`, a long game may put it off until the player stops moving. */
  | { type: 'save'; canWait?: boolean }
  | { type: 'remember'; name: string; value: unknown }
  | { type: 'end' }
  | { type: 'quit' }
  | { type: 'error'; error: GameError };
