import type { GameEvent, Replay } from '@gamelets/core';
import type { KeptAttempt } from './attempts';
import type { Clock } from './clock';
import type { HostInput } from './config';
import type { GameTypes, Options, RulesOf } from './game-types';
import type { CleanUp } from './listen';
import type { Records } from './records';
import type { Mover, Restoring, Signal } from './requests';
import type { Slice } from './slice';
import type { Notice, PlayerState, Show } from './state';
import type { PlayerResult, PlayerSnapshot } from './types';

/** A player's state and signals, to read. */
export interface PlayerView<T extends GameTypes = GameTypes> {
  readonly game: RulesOf<T>;
  readonly clock: Clock;
  getState(): PlayerState<T>;
  getInitialState(): PlayerState<T>;
  /** Hears of every change, ticks included. */
  subscribe(listener: (state: PlayerState<T>, previous: PlayerState<T>) => void): CleanUp;
  /** Signals come after the change of state that raised them. */
  onSignal(listener: (signal: Signal<T>) => void): CleanUp;
  /**
   * Keeps `start` running while the player is connected and `select` gives a truthy value, and
   * starts it anew when that value changes, compared one level deep.
   */
  whenever<Value>(
    select: (state: PlayerState<T>) => Value | false | null | undefined,
    start: (value: Value) => CleanUp | void,
  ): CleanUp;
  /** Time played in the present attempt. */
  elapsedMs(): number;
  getReplay(): Replay<T['options'], T['action']>;
  /** What a host sees of a state. */
  snapshotOf(state: PlayerState<T>): PlayerSnapshot<T['state'], T['summary']>;
  /** Of an attempt that has ended. */
  getResult(): PlayerResult<T['options'], T['action'], T['summary']>;
}

/** Every way to change a player. One called from inside another waits for it. */
export interface PlayerActions<T extends GameTypes = GameTypes> {
  /** Begins a game, unless one is under way. */
  start(): void;
  /** Begins a game in any case, with `options` over the host's. */
  newGame(options?: T['options']): void;
  restart(): void;
  /** Changes the setup on the start screen. An option that is undefined returns to its default. */
  choose(options: T['options']): void;
  quit(): void;
  /** Takes up the game that was quit. */
  continueKept(): void;
  /** Puts an attempt in place of the present one: paused, behind Continue, or going on. */
  restore(attempt: KeptAttempt<T>, how?: Restoring): void;
  /** Lets a game that was held begin afresh, with `chosen` on its start screen. */
  release(chosen?: Options): void;
  /** Leaves the present game for a fresh one, as if the options had just been opened. */
  reopen(chosen?: Options): void;
  pause(): void;
  resume(): void;
  /** Pauses the player's real-time game, whatever the host's `paused` says. */
  interrupt(): void;
  /** Plays one undo step. Only a player's can be `blocked`. */
  play(actions: readonly T['action'][], by?: Mover): void;
  undo(): void;
  redo(): void;
  markAssisted(): void;

  beginShow(show: Show<T>): void;
  updateShow(name: Show['name'], change: Partial<Show<T>>, events?: readonly GameEvent[]): void;
  endShow(name: Show['name']): void;

  /** Changes a JSON value in `remembered`. `update` may be applied to other copies of it too. */
  remember(name: string, update: (before: unknown) => unknown): void;
  /** Takes values that were remembered elsewhere. */
  recall(values: Readonly<Record<string, unknown>>): void;
  addRecords(records: Records): void;
  setWaitingForArt(isWaitingForArt: boolean): void;
  /** Play has begun, or is about to, so more may be fetched. */
  engage(): void;
  /** Opens the panel of a command, or with no name closes it. */
  setPanel(name?: string): void;

  /** Says something to a screen reader. */
  announce(text: string | undefined): void;
  /** Shows and announces a notice. */
  notify(notice: Notice): void;
  dismiss(noticeId: unknown): void;
  /** Tells the host. */
  report(error: unknown): void;
}

/** One mounted game. It is created purely, and does nothing until it is configured and connected. */
export interface Player<T extends GameTypes = GameTypes> extends PlayerView<T>, PlayerActions<T> {
  /** What the host has given so far. */
  getInput(): HostInput;
  /** Takes what the host gives. The game begins anew only if that resolves to other options. */
  configure(input: Partial<HostInput>): void;
  /** Changes a feature's slice, and resolves the options again. */
  set<Value>(slice: Slice<Value>, value: Value): void;
  /** Resolves the options again, after a download that they needed has failed. */
  retryLoading(): void;
  /** Runs a command, if it can run now. Says whether it did. */
  run(name: string): boolean;
  /** Makes several actions one, which no listener can come between. */
  batch(actions: () => void): void;
  /** Starts the clock and the page's listeners. Its clean-up leaves the game fit to connect again. */
  connect(): CleanUp;
  /** The game's root element, whose visibility and focus are watched. */
  readonly element: HTMLElement | null;
  attach(element: HTMLElement | null): void;
  /** Moves focus to the game, and scrolls to it only if it is out of view. */
  focus(): void;
}
