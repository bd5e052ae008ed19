import type { GameError, Replay } from '@gamelets/core';
import { drawsSeed, type Attempt, type KeptAttempt } from './attempts';
import type { Driver } from './clock';
import type { GameTypes, Options, RunOf } from './game-types';
import type { Records } from './records';
import type { GameSnapshot, GameStatus } from './types';
import { keyOf } from './values';

/** The host's options, or null while they are loading, or the reason that there are none. */
export type Source = object | GameError | null;

/** What the host's settings ask of the status machine. */
export interface HostConfig {
  readonly paused?: boolean;
  readonly hasStartScreen?: boolean;
}

/** What the frame that shows the game asks of it. */
export interface FrameConfig {
  readonly canUndo?: boolean;
  readonly countdownMs?: number;
  /** The definition's, where the host has no start screen of its own. */
  readonly hasStartScreen?: boolean;
  /** Whether a game that nobody steers from this state is soon lost. */
  startsInDanger?(state: unknown): boolean;
  /** The actions that let go of all that a run holds down. */
  releasesOf?(run: RunOf): readonly unknown[];
  /**
   * Set if the start screen has choices, which are then remembered. An option that is listed may
   * have those values alone; any other is open unless the host gave it.
   */
  readonly offered?: Readonly<Record<string, readonly unknown[] | undefined>>;
  /** Whether a challenge brings its own board, where the host has named none. */
  readonly takesAnyChallenge?: boolean;
  /** The options of a day's game, where that takes more than a seed. */
  optionsForDay?(day: string, given: Options): Promise<object>;
}

/** Whom a challenge is played against. */
export interface Rival<T extends GameTypes = GameTypes> {
  readonly summary: T['summary'];
  /** Their position after as many ticks, or in a puzzle moves. */
  stateAt(step: number): T['state'];
}

/** What `daily` or `challenge` makes of a game. */
export interface Occasion<T extends GameTypes = GameTypes> {
  readonly day?: string;
  readonly rival?: Rival<T>;
}

export interface Arrangement {
  readonly options: object;
  readonly occasion: Occasion;
}

/** A position that is on show in place of the player's own game. */
export interface Showing<T extends GameTypes = GameTypes> {
  readonly status: GameStatus;
  readonly state?: T['state'];
  readonly driver?: Driver;
  readonly error?: GameError;
}

export type Mode<T extends GameTypes = GameTypes> =
  | { readonly kind: 'play' }
  | ({ readonly kind: 'autoplay' } & Showing<T>)
  | ({
      readonly kind: 'replay';
      readonly replay: Replay | string;
      /** The host's `replay` prop, which the player can't close. */
      readonly isHosts: boolean;
    } & Showing<T>);

/** The help asked for in this position. Any move of the player's ends it. */
export interface Help<T extends GameTypes = GameTypes> {
  readonly kind: 'hint' | 'solve';
  /** The way to the win, once it is found. */
  readonly plan?: readonly T['action'][];
  /** Plays that plan, for `solve`. */
  readonly driver?: Driver;
}

/** Something that went wrong and that the player is told of, until it no longer holds. */
export interface Failure {
  readonly topic: 'save' | 'hint' | 'download';
  /** Tells it from others of its topic. */
  readonly owner: unknown;
  retry?(): void;
}

/** What the status machine changes. Nothing else does, but to mark an attempt as assisted. */
export interface StatusState<T extends GameTypes = GameTypes> extends Attempt<T> {
  /** Of the player's own game, whatever is on show. */
  readonly status: GameStatus;
  readonly mode: Mode<T>;
  readonly error?: GameError;
  /** The host's options. */
  readonly given: Options;
  /** The game that was quit, which the start screen offers to continue. */
  readonly kept?: KeptAttempt<T>;
  /** A new game that was asked for while loading. */
  readonly pending?: { readonly options?: Options };
  /** Whether anyone has begun or resumed a game, which ends the attract mode for good. */
  readonly hasBeenPlayed: boolean;
  /** Whether the start screen is behind the player, so that another level doesn't bring it back. */
  readonly isPastStart: boolean;
  /** Set once the attempt has ended. */
  readonly ending?: {
    readonly previousBest?: number;
    readonly isNewBest: boolean;
    readonly isTimeUp: boolean;
  };
}

/** What changes no status. */
export interface Context<T extends GameTypes = GameTypes> {
  readonly host: HostConfig;
  readonly frame: FrameConfig;
  readonly records: Records;
  /** The values stored under `storageKey`, by name. Whoever reads one checks it. */
  readonly remembered: Readonly<Record<string, unknown>>;
  /** Goes up when `storage` or `storageKey` becomes another. */
  readonly storageGeneration: number;
  readonly occasion: Occasion<T>;
  /** Days in a row on which the daily game was finished without help. */
  readonly streak: number;
  readonly help?: Help<T>;
  readonly failures: readonly Failure[];
  /** Whether it is mounted, in view and in a visible tab. */
  readonly isSeen: boolean;
  /** Whether the board can't be drawn yet, which holds the clock. */
  readonly isWaitingForArt: boolean;
}

export interface PlayerState<T extends GameTypes = GameTypes> extends StatusState<T>, Context<T> {}

export type SnapshotOf<T extends GameTypes = GameTypes> = GameSnapshot<T['state'], T['summary']>;

/** Real-time games have a start screen, and so has a puzzle whose board is left to the player. */
export function needsStartScreen({ run, given }: Pick<PlayerState, 'run' | 'given'>): boolean {
  return !!run.game.tickMs || (drawsSeed(run.setup, given) && Object.keys(given).length === 0);
}

export function hasStartScreen(state: PlayerState): boolean {
  return state.host.hasStartScreen ?? state.frame.hasStartScreen ?? needsStartScreen(state);
}

export function isUnderWay({ status }: PlayerState): boolean {
  return status === 'playing' || status === 'paused';
}

/** The game to go on with later: the one that was quit, or the one under way. */
export function attemptToKeep<T extends GameTypes>(
  state: PlayerState<T>,
  elapsedMs: number,
): KeptAttempt<T> | undefined {
  if (!isUnderWay(state)) return state.kept;
  const { run, chosen, isSeedDrawn, recordKey, hasStarted, isAssisted } = state;
  return { run, chosen, isSeedDrawn, recordKey, hasStarted, isAssisted, elapsedMs };
}

export function hasEnded(status: GameStatus): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

/** Whether the player's own game is on show and takes moves. */
export function isInPlay({ mode, status }: PlayerState): boolean {
  return mode.kind === 'play' && status === 'playing';
}

/** Whether time played is being counted. A countdown waits for the first move. */
export function isTiming(state: PlayerState): boolean {
  const { hasStarted, isSeen, isWaitingForArt, frame, run } = state;
  const isDue = frame.countdownMs
    ? run.canUndo || run.canRedo || !!run.meta?.elapsedMs
    : hasStarted;
  return isInPlay(state) && isDue && isSeen && !isWaitingForArt;
}

/** The day, if the attempt is at that day's game and not at one that the handle set up. */
export function dayOf({ occasion: { day }, run, given }: PlayerState): string | undefined {
  return day && keyOf(run.setup) === keyOf(run.game.setup(given)) ? day : undefined;
}

export function shownStatus({ mode, status }: PlayerState): GameStatus {
  return mode.kind === 'play' ? status : mode.status;
}

export function shownState<T extends GameTypes>({ mode, run }: PlayerState<T>): T['state'] {
  return mode.kind === 'play' ? run.state : (mode.state ?? run.state);
}

const snapshots = new WeakMap<PlayerState, SnapshotOf>();

/** What a host sees: one object for each state. */
export function snapshotOf<T extends GameTypes>(state: PlayerState<T>): SnapshotOf<T> {
  const known = snapshots.get(state);
  if (known) return known;
  const { run, mode, frame, records, recordKey } = state;
  const canRewind = isInPlay(state) && frame.canUndo !== false;
  const best = mode.kind === 'replay' && mode.isHosts ? undefined : records[recordKey];
  const snapshot = {
    status: shownStatus(state),
    state: shownState(state),
    summary: run.game.summary(shownState(state)),
    canUndo: canRewind && run.canUndo,
    canRedo: canRewind && run.canRedo,
    ...(best != null && { best }),
  };
  snapshots.set(state, snapshot);
  return snapshot;
}
