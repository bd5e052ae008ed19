import type { GameEvent, Replay } from '@gamelets/core';
import type { KeptAttempt } from './attempts';
import type { Clock } from './clock';
import type { GameTypes, RulesOf } from './game-types';
import type { CleanUp } from './listen';
import type { Records } from './records';
import type { Signal } from './requests';
import type { Failure, FrameConfig, Help, PlayerState, Showing, Source } from './state';
import type { GameResult, GameSettings } from './types';

export type Settings = GameSettings<unknown, unknown>;

/** A player's state and signals, to read. */
export interface PlayerView<T extends GameTypes = GameTypes> {
  readonly game: RulesOf<T>;
  readonly clock: Clock;
  getState(): PlayerState<T>;
  getInitialState(): PlayerState<T>;
  subscribe(listener: (state: PlayerState<T>, previous: PlayerState<T>) => void): CleanUp;
  /** Signals come after the change of state that raised them. */
  onSignal(listener: (signal: Signal<T>) => void): CleanUp;
  getSettings(): Settings;
  /** Time played in the present attempt. */
  elapsedMs(): number;
  getReplay(): Replay<T['options'], T['action']>;
  /** Of an attempt that has ended. */
  getResult(): GameResult<T['options'], T['action'], T['summary']>;
}

/** Every way to change a player. One called from inside another waits for it. */
export interface PlayerActions<T extends GameTypes = GameTypes> {
  /** Begins a game, unless one is under way. */
  start(): void;
  /** Begins a game in any case, with `options` over the host's. */
  newGame(options?: T['options']): void;
  restart(): void;
  /** Changes the setup on the start screen. */
  choose(options: T['options']): void;
  quit(): void;
  /** Takes up the game that was quit. */
  continueKept(): void;
  /** Plays on from an earlier attempt, in place of the present one. */
  goBackTo(attempt: KeptAttempt<T>): void;
  pause(): void;
  resume(): void;
  /** Pauses the player's real-time game, whatever the host's `paused` says. */
  interrupt(): void;
  /** Plays one undo step. Only a player's can be `blocked`, and only a solver's keeps the help. */
  play(actions: readonly T['action'][], by?: 'player' | 'solver' | 'device'): void;
  undo(): void;
  redo(): void;

  watch(replay: Replay | string, isHosts?: boolean): void;
  attract(): void;
  show(showing: Showing<T>, events?: readonly GameEvent[]): void;
  returnFrom(mode: 'replay' | 'autoplay'): void;

  /** Keeps a JSON value in `remembered`, and under `storageKey` if there is one. */
  remember(name: string, value: unknown): void;
  addRecords(records: Records): void;
  /** Asks for help, answers that request, or with nothing ends it. */
  setHelp(help?: Help<T>): void;
  markAssisted(): void;
  setWaitingForArt(isWaitingForArt: boolean): void;

  /** Tells the host, and with `failure` the player too. */
  report(error: unknown, failure?: Failure): void;
  clearFailure(owner: unknown): void;
}

/** One mounted game. It is created purely, and does nothing until it is configured and connected. */
export interface Player<T extends GameTypes = GameTypes> extends PlayerView<T>, PlayerActions<T> {
  /** Takes the host's props. The game begins anew only if its options or `storageKey` differ. */
  configure(source: Source, settings: Settings): void;
  /** Tries once more to arrange a daily game or a challenge that failed. */
  retryOccasion(): void;
  /** Goes on to the host's own game, after a challenge that can't be played. */
  dropChallenge(): void;
  /** Takes what the frame that shows the game asks of it. */
  setFrameConfig(config: FrameConfig): void;
  /** Starts the clock and the page's listeners. Its clean-up leaves the game fit to connect again. */
  connect(): CleanUp;
  /** The game's root element, whose visibility and focus are watched. */
  readonly element: HTMLElement | null;
  attach(element: HTMLElement | null): void;
  /** Moves focus to the game, and scrolls to it only if it is out of view. */
  focus(): void;
}
